import { groupsOf } from "../games/one-row/rules";
import { sortedRows } from "../rows";
import { nimSum } from "../nim-sum";
import type { Method } from "./question";
import type { Heaps, Rules } from "./referee";
import { valuesFor } from "./taking-from-sets";

/** The step that decides a position, and the numbers that a sentence about it needs. */
export type Working =
  | Step<"groups", { heap: Heaps; groups: bigint; size: bigint; remainder: bigint }>
  | Step<"cancelled" | "unpaired", { rest: Heaps }>
  | Step<"nimSum", { rows: Heaps; sum: number | bigint }>
  | Step<"singles" | "oneBig", { count: number }>
  | Step<"values", { first: number; second: number }>;

interface Step<Name, Numbers> {
  readonly step: Name;
  readonly numbers: Readonly<Numbers>;
}

/** The rows left when equal ones cancel in twos. */
export function unpaired(heaps: Heaps): number[] {
  return [...new Set(sortedRows(heaps))].filter(
    (size) => heaps.filter((heap) => heap === size).length % 2 === 1,
  );
}

export function byGroups(heaps: Heaps, { max = 0 }: Rules): Working & { step: "groups" } {
  const [division] = groupsOf({ heaps, max });
  if (division === undefined) throw new RangeError("There is no row to divide into groups");
  return { step: "groups", numbers: { heap: heaps, ...division } };
}

function byPairs(heaps: Heaps): Working {
  const rest = unpaired(heaps);
  return { step: rest.length === 0 ? "cancelled" : "unpaired", numbers: { rest } };
}

function byNimSum(heaps: Heaps, { play }: Rules): Working {
  const big = heaps.filter((heap) => heap > 1).length;
  if (play === "normal" || big > 1) {
    return { step: "nimSum", numbers: { rows: heaps, sum: nimSum(heaps) } };
  }
  const count = heaps.filter((heap) => heap === 1).length;
  return { step: big === 0 ? "singles" : "oneBig", numbers: { count } };
}

export function workingFor(method: Method, rules: Rules, heaps: Heaps): Working {
  switch (method) {
    case "groups":
      return byGroups(heaps, rules);
    case "pairs":
      return byPairs(heaps);
    case "nimSum":
      return byNimSum(heaps, rules);
    case "values": {
      const [first = 0, second = 0] = heaps.map((heap, row) =>
        valuesFor(rules.sets?.[row] ?? [])(heap),
      );
      return { step: "values", numbers: { first, second } };
    }
  }
}
