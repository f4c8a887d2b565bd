import { defineNotebook, input } from "@/state/notebook";
import { wholeField } from "@/solver/input/fields";
import { rowOf } from "@/solver/games/josephus/window";
import { survivorOf } from "./game";

export const notebook = defineNotebook(
  { n: input(wholeField(2, 1000), 41) },
  {
    thirteen: () => String(survivorOf(13)),
    power: ({ n }) => n - (rowOf(survivorOf(n)) ?? 0),
    row: ({ n }) => rowOf(survivorOf(n)) ?? 0,
    survivor: ({ n }) => survivorOf(n),
  },
);
