import { range } from "d3-array";
import { defineNotebook, input } from "@/state/notebook";
import { wholeField } from "@/solver/input/fields";
import { stripOf, wind } from "@/solver/families/subtraction/windows";
import { modulusOf, residueOutcome } from "@/solver/families/subtraction/residues";
import { FIRST_SET, GAME, HUGE_HEAP, LARGEST_L, MISLEADING_SET, SET_WITHOUT_ONE } from "./games";

const FIRST = stripOf(FIRST_SET);
const MISLEADING = stripOf(MISLEADING_SET);
const WITHOUT_ONE = stripOf(SET_WITHOUT_ONE);

function losingRemainders(L: number, triple: boolean): number[] {
  const family = { L, triple };
  return range(modulusOf(family)).filter((heap) => residueOutcome(family, heap) === "P");
}

export const notebook = defineNotebook(
  { L: input(wholeField(2, LARGEST_L), 4) },
  {
    period: () => FIRST.period,
    cycle: () => range(FIRST.period).map(FIRST.at),
    losing: () => range(FIRST.period).filter((heap) => FIRST.at(heap) === 0),
    windows: () => (FIRST_SET.length + 1) ** FIRST.width,

    someSetNeverRepeats: () => false,
    latePeriod: () => MISLEADING.period,
    lateFrom: () => MISLEADING.from,
    longPeriod: () => stripOf([3, 7, 10]).period,

    stuckCycle: () => range(WITHOUT_ONE.period).map(WITHOUT_ONE.at),

    hugeRemainder: () => wind(FIRST, HUGE_HEAP).remainder,
    hugeTake: () =>
      GAME.winningMoves({ heaps: [Number(HUGE_HEAP)], set: FIRST_SET }, 1)[0]?.take ?? 0,

    twentyPeriod: () => modulusOf({ L: 20, triple: true }),
    next: ({ L }) => L + 1,
    pairModulus: ({ L }) => modulusOf({ L, triple: false }),
    pairLosing: ({ L }) => losingRemainders(L, false),
    tripleModulus: ({ L }) => modulusOf({ L, triple: true }),
    tripleLosing: ({ L }) => losingRemainders(L, true),
  },
);
