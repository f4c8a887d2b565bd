import type { ReactElement } from "react";
import type { Rows } from "@/solver/rows";
import type { Share } from "@/solver/games/sharing/rules";
import { total } from "@/solver/takes";
import { useFigureText } from "@/kit/frame/text";
import { ComposedMatch } from "@/match/ComposedMatch";
import type { MatchViewProps } from "@/match/match-view";
import { useDraft } from "@/match/use-draft";
import { useWords } from "@/match/words";
import { SlideBoard } from "./Board";
import { useText } from "./text";
import sharingWords from "./words";

const MOST_ROWS = 8;
/** All of them may end up in one row, which never wraps. */
const MOST_STICKS = 40;

export function fits(position: Rows): boolean {
  return position.heaps.length <= MOST_ROWS && total(position) <= MOST_STICKS;
}

/** Lift some sticks, choose a row for them if they are to stay, then confirm. */
export default function Match(props: MatchViewProps<Rows, Share>): ReactElement {
  const { match } = props;
  const { game, position, start, moves, open } = match;
  const t = useText();
  const shared = useFigureText();
  const [move, setMove] = useDraft<Rows, Share, Share | undefined>(match, undefined);
  const allows = (share: Share): boolean => game.rules.allows(position, share);
  const undecided =
    move && move.to === undefined && position.heaps.some((_, to) => allows({ ...move, to }));

  return (
    <ComposedMatch
      {...props}
      words={useWords(sharingWords)}
      draft={{
        begun: move !== undefined,
        move,
        cancel: () => setMove(undefined),
        status: undecided ? t.rich("lifted", { take: move.take, row: move.row + 1 }) : undefined,
        prompt: t("prompt"),
        labels: { confirm: move?.to === undefined ? shared("take") : t("slide") },
      }}
    >
      <SlideBoard
        start={start.heaps}
        moves={moves}
        heaps={position.heaps}
        open={open}
        allows={allows}
        draft={move}
        onDraft={setMove}
        onMove={match.play}
      />
    </ComposedMatch>
  );
}
