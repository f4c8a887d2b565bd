import { cash } from "@/solver/games/cash/rules";
import { defineGame } from "../define-game";
import Board from "./Match";
import words from "./words";

export default defineGame(cash, { words, Board, numbers: ["row", "take"] });
