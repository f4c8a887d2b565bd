import type { LimitedRows } from "@/solver/games/one-row/rules";
import { roundsOf } from "@/solver/games/one-row/rounds";
import type { Play } from "@/solver/ruleset";
import { sizes } from "@/games/one-row/rows";

/** The brackets under a row: the loser's stick, a group for each round, and what is over. */
export function rowGroups(row: LimitedRows, play: Play): { size: number; label: string }[] {
  const { kept, size, groups, remainder } = roundsOf(row, play);
  return [kept, ...sizes(1, groups).map(() => size), remainder]
    .filter((part) => part > 0)
    .map((part) => ({ size: part, label: String(part) }));
}
