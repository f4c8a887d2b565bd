import { sharing } from "@/solver/games/sharing/rules";
import { defineGame } from "../define-game";
import Board, { fits } from "./Match";
import words from "./words";

export default defineGame(sharing, { words, Board, fits });
