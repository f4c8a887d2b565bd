import { noMoreThanHalfDelete } from "@/solver/games/no-more-than-half-delete/rules";
import { defineGame } from "../define-game";
import { Board } from "../families/deleting/Board";
import words from "./words";

export default defineGame(noMoreThanHalfDelete, { words, Board });
