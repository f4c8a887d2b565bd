import { type LimitedRows, groupsOf } from "./rules";
import type { Play } from "../../ruleset";

export interface Division {
  readonly size: number;
  readonly groups: number;
  readonly remainder: number;
}

/** One row as whole groups of `max + 1` and a remainder, in numbers small enough to draw. */
export function divide(sticks: number, max: number): Division {
  const [row] = groupsOf({ heaps: [sticks], max });
  return {
    size: Number(row?.size),
    groups: Number(row?.groups),
    remainder: Number(row?.remainder),
  };
}

/**
 * A non-empty row as its winner sees it: the stick `kept` for the loser (none if the last stick
 * wins), a group for each round of play, and a remainder, which is the winning move unless it is 0.
 */
export function roundsOf({ heaps, max }: LimitedRows, play: Play): Division & { kept: number } {
  const kept = play === "misere" ? 1 : 0;
  return { kept, ...divide((heaps[0] ?? kept) - kept, max) };
}
