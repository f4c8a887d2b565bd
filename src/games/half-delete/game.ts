import { halfDelete } from "@/solver/games/half-delete/rules";
import { defineGame } from "../define-game";
import { Board } from "../families/deleting/Board";
import words from "./words";

export default defineGame(halfDelete, { words, Board });
