import { maximum } from "@/solver/games/maximum/rules";
import { RowsMatch } from "@/match/RowsMatch";
import { defineGame } from "../define-game";
import words from "./words";

export default defineGame(maximum, { words, Board: RowsMatch, numbers: ["row", "take"] });
