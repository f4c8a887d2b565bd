import { scoringNim } from "@/solver/games/scoring-nim/rules";
import { defineGame } from "../define-game";
import Board from "./Match";
import words from "./words";

export default defineGame(scoringNim, { words, Board });
