import type { ReactElement } from "react";
import { decimal, magnitude, signOf } from "@/solver/decimal";
import type { Take } from "@/solver/rows";
import type { BonusRows } from "@/solver/games/scoring-nim/rules";
import { show } from "@/text/phrase";
import { useFigureText } from "@/kit/frame/text";
import type { MatchViewProps } from "@/match/match-view";
import { points } from "@/match/points";
import { takeInWords } from "@/match/rows-words";
import type { Words } from "@/match/words";
import { TakingMatch } from "../families/scoring/TakingMatch";
import { useScoreWords } from "../families/scoring/use-score-words";
import { useText } from "./text";

export function useWords(): Words<BonusRows, Take> {
  const t = useText();
  const shared = useFigureText();
  return {
    goal(position) {
      const bonus = decimal(position.bonus);
      const rule = signOf(bonus) === 0 ? "rule.plain" : signOf(bonus) < 0 ? "rule.fine" : "rule";
      return t.rich(rule, { bonus: points(magnitude(bonus)) });
    },
    position: ({ heaps }) => show(heaps),
    move: (move, before) => shared("toTake", { what: takeInWords(shared, before, move) }),
    score: useScoreWords(),
  };
}

/** Scoring Nim: Nim's own board, beside a scoreboard. */
export default function ScoringNimMatch(props: MatchViewProps<BonusRows, Take>): ReactElement {
  const { game, start, position, moves, open, play } = props.match;
  return (
    <TakingMatch
      {...props}
      words={useWords()}
      rows={{
        heaps: position.heaps,
        slots: start.heaps,
        last: moves.at(-1),
        open,
        allows: (move) => game.rules.allows(position, move),
        onMove: play,
      }}
    />
  );
}
