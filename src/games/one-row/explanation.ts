import { type LimitedRows, groupsOf } from "@/solver/games/one-row/rules";
import type { Play } from "@/solver/ruleset";
import { type Paragraph, say } from "@/text/command";
import { boutonWorking, rowsExplanation } from "../families/rows/explanation";

function working(position: LimitedRows<bigint>, play: Play): Paragraph[] {
  const rows = groupsOf(position);
  const [first, second] = rows;
  if (first === undefined) return [];
  const remainders = rows.map(({ remainder }) => remainder);
  const division = [
    say("groups", first),
    ...rows.map(
      (groups, row) =>
        `  ${say("groupsOfRow", { ...groups, row: row + 1, heap: position.heaps[row] ?? 0n })}`,
    ),
  ];
  return second === undefined
    ? [division, [say("remainderLoses", { ...first, losing: play === "normal" ? 0 : 1 })]]
    : [division, [say("remaindersAsNim", { remainders })], ...boutonWorking(remainders, play)];
}

export default rowsExplanation(({ max }) => say("oneRowRules", { max }), working);
