import { surfaces } from "@/solver/games/surfaces/rules";
import { defineGame } from "../define-game";
import Board, { fits } from "./Match";
import words from "./words";

export default defineGame(surfaces, { words, Board, fits });
