import type { ReactElement } from "react";
import type { Cut } from "@/solver/games/octal/rules";
import { type PointRows, subtracting } from "@/solver/games/scoring-octal/rules";
import { between, pick } from "@/solver/random";
import { scoringSubtraction } from "@/solver/games/scoring-octal/theorem";
import { points } from "@/text/points";
import { useGoal } from "@/kit/frame/use-goal";
import { useWords } from "@/match/words";
import { useMatch } from "@/match/use-match";
import { drawnHeaps } from "@/match/use-position";
import Board from "@/games/scoring-octal/Match";
import scoringOctalWords from "@/games/scoring-octal/words";
import { BestMove } from "@/games/families/scoring/BestMove";
import { NameLead } from "@/games/families/scoring/NameLead";
import { Outscore } from "@/games/families/scoring/Outscore";
import type { ScoringExercise } from "@/games/families/scoring/exercise";
import { GAME, HEAP, SET, kayles } from "./game";
import { useText } from "./text";

/** The takes of the exercises, so that the lesson's own chart does not answer them. */
const OTHER_SET = [5, 7];

function useSetting(): Omit<ScoringExercise<PointRows, Cut>, "start" | "fresh"> {
  const t = useText();
  return {
    game: GAME,
    View: Board,
    words: useWords(scoringOctalWords),
    fields: { heaps: drawnHeaps({ rows: { most: 2 }, sticks: { most: 40 } }) },
    hints: (position) => [
      t("hint.spare"),
      t("hint.payoff", { heaps: position.heaps, lead: points(t, GAME.scores.payoff(position)) }),
    ],
  };
}

export function FirstMatch(): ReactElement {
  return <Board match={useMatch(GAME, subtracting(SET, [HEAP]))} />;
}

export function Kayles(): ReactElement {
  const match = useMatch(GAME, kayles([8]));
  useGoal(GAME.isOver(match.position));
  return <Board match={match} chooseFirst />;
}

export function LoneLead(): ReactElement {
  const t = useText();
  const sizes = scoringSubtraction(OTHER_SET);
  return (
    <NameLead
      {...useSetting()}
      start={subtracting(OTHER_SET, [17])}
      fields={{ heaps: drawnHeaps({ rows: { most: 1 }, sticks: { least: 7, most: 40 } }) }}
      fresh={(random) =>
        subtracting(OTHER_SET, [pick(random, [...sizes.traps, between(random, 12, 26)]) ?? HEAP])
      }
      hints={({ heaps: [heap = 0] }) => {
        const heaps = OTHER_SET.map((take) => heap - take);
        const leads = heaps.map((left) => sizes.lead(left));
        return [t("hint.end"), t("hint.known", { heaps, leads })];
      }}
    />
  );
}

function punishesGreed(position: PointRows): boolean {
  return GAME.winningMoves(position).every(({ take }) => take < Math.max(...SET));
}

export function FindBest(): ReactElement {
  return (
    <BestMove
      {...useSetting()}
      start={subtracting(SET, [14, 8])}
      fresh={(random) => subtracting(SET, [between(random, 8, 26), between(random, 4, 8)])}
      suits={punishesGreed}
    />
  );
}

export function LastMatch(): ReactElement {
  return (
    <Outscore
      {...useSetting()}
      start={subtracting(SET, [17, 6])}
      fresh={(random) => subtracting(SET, [between(random, 9, 18), between(random, 4, 13)])}
    />
  );
}
