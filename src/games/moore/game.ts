import { moore } from "@/solver/games/moore/rules";
import { defineGame } from "../define-game";
import Board from "../families/several-rows/Match";
import words from "./words";

export default defineGame(moore, { words, Board });
