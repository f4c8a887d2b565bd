import { defineNotebook } from "@/state/notebook";
import { GAME } from "./game";

const OFFERED = [
  [2, 2, 2, 3],
  [1, 2, 4, 4],
  [2, 3, 4, 4],
];

export const notebook = defineNotebook(
  {},
  { lost: () => OFFERED.find((heaps) => GAME.outcome({ heaps }) === "P")?.join("-") ?? "" },
);
