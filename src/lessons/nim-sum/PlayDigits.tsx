import type { ReactElement } from "react";
import { bundlesOf } from "@/solver/bundles";
import { nimSum } from "@/solver/nim-sum";
import { takeInWords } from "@/text/rows-words";
import { useFigureText } from "@/kit/frame/text";
import { useHints } from "@/match/exercises/use-hints";
import { RowsMatch } from "@/match/RowsMatch";
import { THINKING_MS, useMatch } from "@/match/use-match";
import { BundleBoard } from "./BundleBoard";
import { game } from "./positions";
import { useText } from "./text";
import { useNudge } from "./use-nudge";
import { useSizeNames } from "./use-size-names";

/** The computer waits this much longer than usual, so that the reader sees the bundles settle. */
const SETTLING_MS = 1200;

/** A match played on the bundles, with their digits beside them. */
export function PlayDigits({ rows }: { rows: readonly number[] }): ReactElement {
  const t = useText();
  const nudge = useNudge();
  const names = useSizeNames();
  const shared = useFigureText();
  const match = useMatch(game, { heaps: rows }, { thinkingMs: THINKING_MS + SETTLING_MS });
  const { position } = match;
  const { heaps } = position;
  const shown = heaps.join();

  const [move] = game.winningMoves(position, 1);
  const answer = move
    ? t("hint.take", { what: takeInWords(shared, position, move) })
    : t("hint.noMove");
  const help = useHints([nudge(heaps), answer], shown);
  const last = match.turns.at(-1);
  const alone = bundlesOf(nimSum(heaps));

  return (
    <RowsMatch
      match={match}
      status={
        match.mover && (
          <>
            {last &&
              shared("took", {
                player: shared(`player.${last.by}`),
                what: takeInWords(shared, last.before, last.move),
              })}{" "}
            {t(alone.length > 0 ? "digits.alone" : "digits.paired", { alone: names(alone) })}{" "}
            {shared.rich(`toMove.${match.mover}`)}
          </>
        )
      }
      actions={!match.winner && help.button}
      below={help.list}
    >
      {(input) => (
        <BundleBoard
          heaps={heaps}
          start={rows}
          last={input.last}
          input={input}
          digits={t("alone")}
        />
      )}
    </RowsMatch>
  );
}
