import { type LimitedRows, groupsOf } from "@/solver/games/one-row/rules";
import type { Rows, Take } from "@/solver/rows";
import { LIMIT_NARRATORS } from "./limit-narrators";
import { type Narrator, boutonWorking, takeInWords } from "./narration";
import { SCORING_NARRATORS } from "./scoring-narrators";
import { say } from "./wording";

const nim: Narrator<Rows<bigint>, Take<bigint>> = {
  opening: ({ heaps }) => [say("position", { heaps }), say("nimRules")],
  working: ({ heaps }, play) => boutonWorking(heaps, play),
  move: takeInWords,
};

const oneRow: Narrator<LimitedRows<bigint>, Take<bigint>> = {
  opening: ({ heaps, max }) => [say("position", { heaps }), say("oneRowRules", { max })],
  working(position, play) {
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
  },
  move: takeInWords,
};

/** By ruleset id. Each narrator takes the positions and moves of the registry's ruleset. */
export const NARRATORS: Readonly<Partial<Record<string, Narrator<object, unknown>>>> = {
  nim,
  "one-row": oneRow,
  ...LIMIT_NARRATORS,
  ...SCORING_NARRATORS,
};
