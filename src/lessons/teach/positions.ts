import type { Play } from "@/solver/ruleset";

export interface Position {
  readonly heaps: readonly number[];
  /** The limit on a turn, if there is one. */
  readonly max?: number;
  readonly play: Play;
}

/** For each misconception, by its figure's id, the position that cures it. */
export const CURES = {
  seven: { heaps: [7], max: 3, play: "misere" },
  five: { heaps: [5], max: 3, play: "misere" },
  "one-two-three": { heaps: [1, 2, 3], play: "normal" },
  "two-three-five": { heaps: [2, 3, 5], play: "normal" },
  "two-four-five": { heaps: [2, 4, 5], play: "normal" },
  "two-two": { heaps: [2, 2], play: "misere" },
  "one-one-two": { heaps: [1, 1, 2], play: "misere" },
} as const satisfies Record<string, Position>;

export function cureNamed(id: string): Position {
  const found = (CURES as Record<string, Position>)[id];
  if (found === undefined) throw new Error(`Add "${id}" to lessons/teach/positions.ts`);
  return found;
}
