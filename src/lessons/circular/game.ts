import { gameOf } from "@/solver/game";
import { circular } from "@/solver/games/circular/rules";
import type { Ring } from "@/solver/families/ring/moves";

export const game = gameOf(circular, "normal");

/** Where each of the lesson's matches begins. */
export const OPENINGS = {
  play: { heaps: [4, 2, 3, 5], k: 2 },
  level: { heaps: [4, 2, 5, 3], k: 3 },
  mirror: { heaps: [5, 3, 2, 4], k: 2 },
  tip: { heaps: [4, 3, 5, 2, 5, 3], k: 3 },
  repair: { heaps: [5, 2, 4, 3, 3, 1], k: 3 },
  beads: { heaps: [6, 1, 5, 2, 4, 3], k: 3 },
  findFour: { heaps: [6, 3, 4, 7], k: 2 },
  findFive: { heaps: [5, 3, 2, 4, 1], k: 2 },
  match: { heaps: [3, 6, 2, 4, 3, 5], k: 3 },
} as const satisfies Readonly<Record<string, Ring>>;
