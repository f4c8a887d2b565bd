import { defineNotebook, input } from "@/state/notebook";
import { membersField } from "@/solver/families/subtraction/set";
import { scoringSubtraction } from "@/solver/games/scoring-octal/theorem";
import { HEAP, SET, TWINS, leadOf } from "./game";

/** Larger takes settle too late for one chart to show. */
const setField = membersField(7);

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
