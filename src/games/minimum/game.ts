import { minimum } from "@/solver/games/minimum/rules";
import { RowsMatch } from "@/match/RowsMatch";
import { defineGame } from "../define-game";
import words from "./words";

export default defineGame(minimum, { words, Board: RowsMatch, numbers: ["row", "take"] });
