import type { ReactElement } from "react";
import type { Cut } from "@/solver/games/octal/rules";
import type { PointRows } from "@/solver/games/scoring-octal/rules";
import { listField, wholeField } from "@/solver/input/fields";
import { LIMITS } from "@/solver/limits";
import { largestTake } from "@/solver/families/octal/code";
import { useFigureText } from "@/kit/frame/text";
import { useField } from "@/kit/frame/use-field";
import { ComposedMatch } from "@/match/ComposedMatch";
import type { MatchViewProps } from "@/match/match-view";
import { useDraft } from "@/match/use-draft";
import { useWords } from "@/match/words";
import { Board } from "../octal/Board";
import { type Run, cutOf, layOut, pressed } from "../octal/pieces";
import { useText } from "../octal/text";
import { Scored } from "../families/scoring/Scoreboard";
import scoringOctalWords from "./words";
import { digitInWords } from "../octal/words";

const MOST_TURNS = LIMITS.drawnRows * LIMITS.drawnSticks;
const turnsField = listField(wholeField(0, MOST_TURNS), MOST_TURNS);

/** A scoring game whose rows can split: choose sticks that touch, anywhere in a row. */
export function SplittingMatch({ match, ...parts }: MatchViewProps<PointRows, Cut>): ReactElement {
  const t = useText();
  const shared = useFigureText();
  const { game, start, position, moves, open } = match;
  const { code } = position;
  const [mirrored, setMirrored] = useField("mirrored", turnsField, []);
  const layout = layOut(start.heaps, moves, mirrored);
  const [chosen, choose] = useDraft<PointRows, Cut, Run | undefined>(match, undefined);
  const planned = chosen && cutOf(layout.pieces, chosen);

  function play(cut: Cut): void {
    const earlier = mirrored.filter((turn) => turn < moves.length);
    setMirrored(planned?.flipped ? [...earlier, moves.length] : earlier);
    match.play(cut);
  }

  return (
    <ComposedMatch
      {...parts}
      match={{ ...match, play }}
      words={useWords(scoringOctalWords)}
      draft={{
        begun: chosen !== undefined,
        move: planned?.cut,
        cancel: () => choose(undefined),
        status:
          planned && !game.rules.allows(position, planned.cut)
            ? `${t("notAllowed")} ${digitInWords(t, code, planned.cut.take)}`
            : undefined,
        prompt: t("how"),
        labels: { confirm: shared("take") },
      }}
    >
      <Scored match={match}>
        <Board
          {...layout}
          lines={start.heaps}
          numbered={false}
          chosen={chosen}
          open={open}
          onPress={(stick) => choose(pressed(layout.pieces, chosen, stick, largestTake(code)))}
          onCancel={() => choose(undefined)}
        />
      </Scored>
    </ComposedMatch>
  );
}
