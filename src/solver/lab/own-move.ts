import { box } from "../box";
import { cellOf, holds } from "../dense/cells";
import { keptBox } from "../dense/kept";
import type { Rows } from "../rows";
import type { Measure } from "../sums";
import { heapsField, inNumbers } from "../input/fields";
import type { Evaluate } from "../language/operations";
import { Refusal } from "../refusal";
import type { Progress, Ruleset, Values } from "../ruleset";
import { asRule, conditionIn, ruleField } from "./condition";
import { ownTable } from "./own-table";
import { LONGEST_OWN_HEAP, type OwnRows } from "./own-take";

export const BEFORE = ["a", "b", "c"];
export const AFTER = ["x", "y", "z"];

/** The largest heap that a rule on one, two or three heaps may have. */
export function longestOwnHeap(count: number): number {
  return [LONGEST_OWN_HEAP, 100, 20][count - 1] ?? 0;
}

function conditionOf({ rule, heaps: { length } }: OwnRows): Evaluate {
  const variables = [...BEFORE.slice(0, length), ...AFTER.slice(0, length)];
  return asRule(() => conditionIn(variables, rule, "a - x <= 3"));
}

/** The values of every position up to `corner`, the last heap changing fastest. */
export function ownMoveValues(corner: OwnRows, measure: Measure, progress?: Progress): Values {
  return ownTable(conditionOf(corner), corner.heaps, measure, progress);
}

function valueOf(position: OwnRows, measure: Measure): number {
  const { rule, heaps } = position;
  const { corner, values } = keptBox(`own ${measure} ${rule}`, heaps, () => ({
    corner: heaps,
    values: ownMoveValues(position, measure),
  }));
  return values[cellOf(corner, heaps)] ?? 0;
}

const ownHeaps = heapsField(inNumbers, { rows: { most: BEFORE.length } });

/**
 * The reader's own game: go from heaps `a, b, c` to `x, y, z` whenever `rule` holds. No heap may
 * grow and one must shrink, so play ends. A move is the heaps that it leaves.
 */
export const ownMove: Ruleset<OwnRows, Rows> = {
  id: "own-move",
  closedForm: true,
  example: { rule: "x = a or y = b", heaps: "5,8" },
  fields: { rule: ruleField, heaps: ownHeaps },
  check(position) {
    const most = longestOwnHeap(position.heaps.length);
    const text = Math.max(...position.heaps);
    if (text > most) throw new Refusal("tooLarge", { text, most }, "heaps");
    conditionOf(position);
  },
  *moves(position) {
    const allows = conditionOf(position);
    for (const heaps of box(position.heaps).reverse().slice(1)) {
      if (allows([...position.heaps, ...heaps]) === 1) yield { heaps };
    }
  },
  allows: (position, { heaps }) =>
    holds(position.heaps, heaps) &&
    !holds(heaps, position.heaps) &&
    conditionOf(position)([...position.heaps, ...heaps]) === 1,
  apply: (position, { heaps }) => ({ ...position, heaps }),
  key: ({ heaps }) => heaps.join(","),
  // "3-0" is "leave heaps of 3 and 0".
  notation: {
    read: (raw) => ({ heaps: ownHeaps.read(raw) }),
    write: ({ heaps }) => heaps.join("-"),
  },
  formula: {
    covers: () => true,
    outcome: (position, play) => (valueOf(position, play) === 0 ? "P" : "N"),
    grundy: (position) => valueOf(position, "grundy"),
  },
};
