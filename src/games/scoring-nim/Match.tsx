import type { ReactElement } from "react";
import type { Take } from "@/solver/rows";
import type { BonusRows } from "@/solver/games/scoring-nim/rules";
import type { MatchViewProps } from "@/match/match-view";
import { useWords } from "@/match/words";
import { TakingMatch } from "../families/scoring/TakingMatch";
import scoringNimWords from "./words";

/** Scoring Nim: Nim's own board, beside a scoreboard. */
export default function ScoringNimMatch(props: MatchViewProps<BonusRows, Take>): ReactElement {
  const { game, start, position, moves, open, play } = props.match;
  return (
    <TakingMatch
      {...props}
      words={useWords(scoringNimWords)}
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
