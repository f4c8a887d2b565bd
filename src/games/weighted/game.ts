import { weighted } from "@/solver/games/weighted/rules";
import { defineGame } from "../define-game";
import Board from "./Match";
import words from "./words";

export default defineGame(weighted, { words, Board, numbers: ["heavy", "light"] });
