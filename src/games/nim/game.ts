import { nim } from "@/solver/games/nim/rules";
import { RowsMatch } from "@/match/RowsMatch";
import { defineGame } from "../define-game";
import { Working } from "./Working";
import words from "./words";

export default defineGame(nim, {
  words,
  Board: RowsMatch,
  numbers: ["row", "take"],
  Working,
  worker: false,
});
