import { defineNotebook, input } from "@/state/notebook";
import { wholeField } from "@/solver/input/fields";
import { deleteValue } from "@/solver/games/delete/theorem";
import { VARIANT } from "./games";

const OFFERED = [
  [6, 6],
  [5, 9],
  [4, 7],
];

/** Two heaps that lie beyond the largest map. */
const FAR = [67, 20] as const;

export const notebook = defineNotebook(
  { x: input(wholeField(0, 9999), 21), y: input(wholeField(0, 9999), 66) },
  {
    lost: () => OFFERED.find((heaps) => VARIANT.outcome({ heaps }) === "P")?.join("-") ?? "",
    farX: () => FAR[0],
    farY: () => FAR[1],
    farBinaryX: () => FAR[0].toString(2),
    farBinaryY: () => FAR[1].toString(2),
    farValue: () => String(deleteValue(FAR)),
    binaryX: ({ x }) => x.toString(2),
    binaryY: ({ y }) => y.toString(2),
    value: ({ x, y }) => deleteValue([x, y]),
  },
);
