import type { ReactElement, ReactNode } from "react";
import { bundlesOf, takeSmallestBundle } from "@/solver/bundles";
import type { Game } from "@/solver/game";
import { nimSum } from "@/solver/nim-sum";
import type { Rows, Take } from "@/solver/rows";
import { takeInWords } from "@/text/rows-words";
import { useFigureText } from "@/kit/frame/text";
import { useAttempt } from "@/kit/frame/use-goal";
import { useHints } from "@/match/exercises/use-hints";
import { RowsMatch } from "@/match/RowsMatch";
import { THINKING_MS, useMatch } from "@/match/use-match";
import { BundleBoard } from "./BundleBoard";
import { OPEN_AT_THE_SLIP } from "./review";
import { useText } from "./text";
import { useSizeNames } from "./use-size-names";

/** The computer waits this much longer than usual, so that the reader sees the bundles settle. */
const SETTLING_MS = 900;

interface Props {
  readonly game: Game<Rows, Take>;
  readonly start: Rows;
  /** The first hint. The second is the move. */
  readonly nudge: (heaps: readonly number[]) => ReactNode;
  /** What to say of a position, where its pairs are not what matters. */
  readonly remark?: (heaps: readonly number[]) => ReactNode;
  /** Writes the digits beside the bundles. */
  readonly digits?: boolean;
  /** One move is enough for the lesson to go on. */
  readonly brief?: boolean;
  /** Once it is losing, the computer takes whole bundles, so that one is alone, at the end of its row. */
  readonly gentle?: boolean;
}

/** A match played on the bundles, which pair off afresh after every move. */
export function BundleMatch(props: Props): ReactElement {
  const { game, start, nudge, remark, digits, brief, gentle } = props;
  const t = useText();
  const names = useSizeNames();
  const shared = useFigureText();
  const match = useMatch(game, start, {
    thinkingMs: THINKING_MS + SETTLING_MS,
    whenLost: gentle ? ({ heaps }) => takeSmallestBundle(heaps) : undefined,
  });
  const { position, turns, mover } = match;
  const { heaps } = position;
  useAttempt(brief === true && turns.length > 0);

  const [move] = game.winningMoves(position, 1);
  const hints = move
    ? [nudge(heaps), t("hint.take", { what: takeInWords(shared, position, move) })]
    : [t("hint.noMove")];
  const help = useHints(hints, heaps.join(), match.open);
  const last = turns.at(-1);
  const alone = bundlesOf(nimSum(heaps));
  const wasBalanced = turns.length > 1 && last?.by === "computer" && !nimSum(last.before.heaps);
  const unpaired = wasBalanced ? "spoilt" : "someAlone";

  return (
    <RowsMatch
      match={match}
      review={OPEN_AT_THE_SLIP}
      status={
        mover && (
          <>
            {last &&
              shared("took", {
                player: shared(`player.${last.by}`),
                what: takeInWords(shared, last.before, last.move),
              })}{" "}
            {remark?.(heaps) ??
              t(alone.length > 0 ? unpaired : "allPaired", { alone: names(alone) })}{" "}
            {shared.rich(`toMove.${mover}`)}
          </>
        )
      }
      actions={mover && help.button}
      below={help.list}
    >
      {(input) => (
        <BundleBoard
          heaps={heaps}
          start={start.heaps}
          last={input.last}
          input={input}
          digits={digits ? t("alone") : undefined}
        />
      )}
    </RowsMatch>
  );
}
