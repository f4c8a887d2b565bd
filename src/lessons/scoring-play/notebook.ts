import { defineNotebook, input } from "@/state/notebook";
import { type Field, heapsField, inNumbers } from "@/solver/input/fields";
import { scoringSubtraction } from "@/solver/games/scoring-octal/theorem";
import { HEAP, SET, TWINS, leadOf } from "./game";

/** Larger takes settle too late for one chart to show. */
const members = heapsField(inNumbers, { sticks: { least: 1, most: 7 } });
const setField: Field<readonly number[]> = {
  read: (raw) => [...new Set(members.read(raw))].sort((a, b) => a - b),
  write: (set) => members.write(set),
};

export const notebook = defineNotebook(
  { S: input(setField, SET) },
  {
    firstLead: () => leadOf([HEAP]),
    traps: ({ S }) => scoringSubtraction(S).traps,
    hasTraps: ({ S }) => scoringSubtraction(S).traps.length > 0,
    period: ({ S }) => scoringSubtraction(S).period,
    from: ({ S }) => scoringSubtraction(S).from,
    largest: ({ S }) => Math.max(...S),
    alone: () => leadOf([TWINS[0]]),
    together: () => leadOf(TWINS),
    copied: () => leadOf([TWINS[0], TWINS[0]]),
  },
);
