import type { Rows, Take } from "@/solver/rows";
import type { Whole } from "@/solver/input/fields";
import { LIMITS } from "@/solver/limits";
import { boutonOutcome, nimSum } from "@/solver/nim-sum";
import type { Play } from "@/solver/ruleset";
import { binaryTable } from "./binary-table";
import { say } from "./wording";

/** Lines of text that belong together. */
export type Paragraph = readonly string[];

/** How one game is put into words. A game without a narrator is described by its fields. */
export interface Narrator<P extends object, M> {
  opening(position: P): Paragraph;
  /** Why the verdict holds. */
  working(position: P, play: Play): Paragraph[];
  move(move: M, after: P, before: P): string;
}

export function boutonWorking(heaps: readonly bigint[], play: Play): Paragraph[] {
  const loses = boutonOutcome(heaps, play) === "P";
  if (play === "misere" && heaps.every((heap) => heap <= 1n)) {
    const count = heaps.filter((heap) => heap === 1n).length;
    return [[say(loses ? "singlesLose" : "singlesWin", { count })]];
  }
  const table = binaryTable(heaps);
  return [
    table.length > 0 ? [say("columns"), ...table] : [],
    [
      say(loses ? "sumIsZero" : "sumIsNotZero", { sum: nimSum(heaps) }),
      ...(play === "misere" ? [say("misereAsNormal")] : []),
    ],
  ];
}

export function takeInWords({ row, take }: Take<Whole>, { heaps }: Rows<Whole>): string {
  return heaps.length <= LIMITS.drawnRows
    ? say("take", { take, row: row + 1, heaps })
    : say("takeFromMany", { take, row: row + 1, heap: heaps[row] ?? 0n });
}
