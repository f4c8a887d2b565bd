import { pass } from "@/solver/games/pass/rules";
import { defineGame } from "../define-game";
import Board from "./Match";
import words from "./words";

export default defineGame(pass, { words, Board });
