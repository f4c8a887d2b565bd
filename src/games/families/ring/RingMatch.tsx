import type { ReactElement, ReactNode } from "react";
import { type Ring, type Takes, leftBy } from "@/solver/families/ring/moves";
import { startOf } from "@/solver/families/ring/windows";
import { useFigureText } from "@/kit/frame/text";
import { Beside } from "@/kit/layout/layout";
import { ComposedMatch } from "@/match/ComposedMatch";
import type { MatchViewProps } from "@/match/match-view";
import { useDraft } from "@/match/use-draft";
import { matchInWords, useWords } from "@/match/words";
import { type Hand, emptyHand } from "./hand";
import { RingBoard } from "./RingBoard";
import { seatsAfter } from "./seats";
import { useText } from "./text";
import { ringWords } from "./words";

const MOST_HEAPS = 12;
const MOST_STICKS = 16;

export function fitsRing({ heaps }: Ring): boolean {
  return heaps.length <= MOST_HEAPS && heaps.every((heap) => heap <= MOST_STICKS);
}

interface Props extends MatchViewProps<Ring, Takes> {
  /** Whether an emptied heap vanishes. */
  readonly closes?: boolean;
  /** What to draw on the ring and beside it, for the heaps that the move in hand would leave. */
  readonly aid?: (left: readonly number[]) => { on?: ReactNode; beside: ReactNode };
}

/** A match on a ring: slide the window, lift sticks under it, then take them. */
export function RingMatch({ closes = false, aid, ...props }: Props): ReactElement {
  const { match } = props;
  const { game, position, start, moves, open } = match;
  const t = useText();
  const shared = useFigureText();
  const words = useWords(ringWords({ closes }));
  const [held, setHand] = useDraft<Ring, Takes, Hand | undefined>(match, undefined);

  const { seats, vanished } = seatsAfter(start, moves, closes);
  const last = startOf(
    seats.map(({ taken }) => taken),
    position.k,
  );
  // Until it is touched, the window rests where the last move was made.
  const hand = held ?? emptyHand(position, last ?? vanished[0]?.row);
  const begun = hand.takes.some(Boolean);
  const move = { takes: hand.takes };
  const shown = aid?.(leftBy(position.heaps, move));
  const closed = vanished.length > 0 && position.heaps.length > 1 && (
    <>
      {matchInWords(shared, words, match)} {t("closed")}
    </>
  );

  const board = (
    <RingBoard
      ring={position}
      hand={hand}
      onHand={open ? setHand : undefined}
      onConfirm={() => game.rules.allows(position, move) && match.play(move)}
      seats={seats}
      vanished={vanished}
      roomy={shown !== undefined}
    >
      {shown?.on}
    </RingBoard>
  );
  return (
    <ComposedMatch
      {...props}
      status={props.status ?? closed}
      words={words}
      draft={{
        begun,
        move,
        cancel: () => setHand({ ...hand, takes: hand.takes.map(() => 0) }),
        prompt: t("prompt"),
        labels: { confirm: shared("take") },
      }}
    >
      {shown ? (
        <Beside widths={["24rem", "19rem"]} vars={{ ring: "24rem" }}>
          {board}
          {shown.beside}
        </Beside>
      ) : (
        board
      )}
    </ComposedMatch>
  );
}
