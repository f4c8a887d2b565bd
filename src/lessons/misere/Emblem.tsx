import type { ReactElement } from "react";
import { PLAYS } from "@/solver/ruleset";
import { type Mark, Marks } from "@/kit/sketches/Marks";
import { MatchRow } from "@/kit/sketches/MatchRow";
import { Sketch } from "@/kit/sketches/Sketch";
import { GAMES } from "./positions";

/** The last stick under both endings, and the switch between them. */
export default function Emblem(): ReactElement {
  const marks = PLAYS.map((play, side): Mark => ({
    at: [40 + 160 * side, 140],
    outcome: GAMES[play].outcome({ heaps: [1] }),
  }));
  return (
    <Sketch>
      <MatchRow x={30} y={34} count={3} pitch={26} height={62} gone />
      <MatchRow x={120} y={14} count={1} height={86} />
      <MatchRow x={158} y={34} count={3} pitch={26} height={62} gone />
      <Marks marks={marks} size={34} />
      <path d="M100 140h40" stroke="var(--touch)" strokeWidth="34" />
      <circle cx="140" cy="140" r="12" fill="var(--card)" />
    </Sketch>
  );
}
