import type { ReactElement } from "react";
import { decimal, equal, plus } from "@/solver/decimal";
import type { Take } from "@/solver/rows";
import type { BonusRows } from "@/solver/games/scoring-nim/rules";
import { realField } from "@/solver/input/reals";
import { type Random, between } from "@/solver/random";
import { greedyMove } from "@/solver/games/scoring-nim/greedy";
import { points } from "@/text/points";
import { useWords } from "@/match/words";
import { useMatch } from "@/match/use-match";
import { drawnHeaps } from "@/match/use-position";
import Board from "@/games/scoring-nim/Match";
import scoringNimWords from "@/games/scoring-nim/words";
import { BestMove } from "@/games/families/scoring/BestMove";
import { NameLead } from "@/games/families/scoring/NameLead";
import { Outscore } from "@/games/families/scoring/Outscore";
import type { ScoringExercise } from "@/games/families/scoring/exercise";
import { GAME, START, rowsAt } from "./game";
import { useText } from "./text";

/** Rows that are searched between two frames. */
export const smallRows = drawnHeaps({ rows: { most: 4 }, sticks: { most: 9 } });

function drawn(random: Random, rows: number): BonusRows {
  const heaps = Array.from({ length: rows }, (_, row) => between(random, 1, 7 - row));
  return rowsAt(heaps, between(random, -6, 6));
}

function useSetting(): Omit<ScoringExercise<BonusRows, Take>, "start"> {
  const t = useText();
  return {
    game: GAME,
    View: Board,
    words: useWords(scoringNimWords),
    fields: { heaps: smallRows, bonus: realField },
    fresh: (random) => drawn(random, 3),
    hints: (position) => [
      t("hint.leave"),
      t("hint.payoff", { heaps: position.heaps, lead: points(t, GAME.scores.payoff(position)) }),
    ],
  };
}

export function FirstMatch(): ReactElement {
  return <Board match={useMatch(GAME, START)} />;
}

export function TwoRowLead(): ReactElement {
  const t = useText();
  return (
    <NameLead
      {...useSetting()}
      start={rowsAt([6, 3], -4)}
      fields={{ heaps: drawnHeaps({ rows: { most: 2 }, sticks: { most: 12 } }), bonus: realField }}
      fresh={(random) => drawn(random, 2)}
      hints={({ bonus }) => [
        t("hint.twoRows", { bonus: points(t, bonus) }),
        t("hint.lastStick", { worth: points(t, plus(decimal(1), decimal(bonus))) }),
      ]}
    />
  );
}

export function FindBest(): ReactElement {
  const { scores } = GAME;
  return (
    <BestMove
      {...useSetting()}
      start={rowsAt([6, 3, 1], -4)}
      suits={(rows) => !equal(scores.payoffOf(rows, greedyMove(rows)), scores.payoff(rows))}
    />
  );
}

export function LastMatch(): ReactElement {
  return <Outscore {...useSetting()} start={rowsAt([6, 5, 3], 5)} />;
}
