import { oneRow } from "@/solver/games/one-row/rules";
import { RowsMatch } from "@/match/RowsMatch";
import { defineGame } from "../define-game";
import { Working } from "./Working";
import words from "./words";

export default defineGame(oneRow, {
  words,
  Board: RowsMatch,
  numbers: ["row", "take"],
  Working,
  worker: false,
});
