import { fibonacci } from "@/solver/games/fibonacci/rules";
import { RowsMatch } from "@/match/RowsMatch";
import { defineGame } from "../define-game";
import words from "./words";

export default defineGame(fibonacci, { words, Board: RowsMatch, numbers: ["row", "take"] });
