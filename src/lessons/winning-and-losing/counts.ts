import { treeSize } from "@/solver/game-tree";
import { nim } from "@/solver/games/nim/rules";

export const SECONDS = { minute: 60, day: 86_400, year: 31_557_600 };

const counted = new Map<string, bigint>();

/** The number of different games from these rows. The prose and a figure both ask, so it is kept. */
export function gamesFrom(heaps: readonly number[]): bigint {
  const key = nim.key({ heaps });
  const games = counted.get(key) ?? treeSize(nim, { heaps }).games;
  counted.set(key, games);
  return games;
}

/** Groups digits with spaces, since a comma separates rows. */
export function spaced(count: bigint): string {
  return count < 10_000n ? String(count) : String(count).replace(/\B(?=(\d{3})+$)/g, "\u00a0");
}
