import { shrinkingCircular } from "@/solver/games/shrinking-circular/rules";
import { defineGame } from "../define-game";
import { fitsRing } from "../families/ring/RingMatch";
import Board from "./Match";
import words from "./words";

export default defineGame(shrinkingCircular, { words, Board, fits: fitsRing });
