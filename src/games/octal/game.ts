import { octal } from "@/solver/games/octal/rules";
import { defineGame } from "../define-game";
import Board from "./Match";
import words from "./words";

export default defineGame(octal, { words, Board, numbers: ["row", "take", "split"] });
