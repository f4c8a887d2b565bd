import { subtraction } from "@/solver/games/subtraction/rules";
import { RowsMatch } from "@/match/RowsMatch";
import { defineGame } from "../define-game";
import words from "./words";

export default defineGame(subtraction, { words, Board: RowsMatch, numbers: ["row", "take"] });
