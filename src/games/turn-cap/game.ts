import { turnCap } from "@/solver/games/turn-cap/rules";
import { RowsMatch } from "@/match/RowsMatch";
import { defineGame } from "../define-game";
import words from "./words";

export default defineGame(turnCap, { words, Board: RowsMatch, numbers: ["row", "take"] });
