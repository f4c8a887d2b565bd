import { circular } from "@/solver/games/circular/rules";
import { defineGame } from "../define-game";
import { RingMatch, fitsRing } from "../families/ring/RingMatch";
import words from "./words";

export default defineGame(circular, { words, Board: RingMatch, fits: fitsRing });
