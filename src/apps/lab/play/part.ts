import type { ParsedGame } from "@/solver/lab/subject";
import type { GameDefinition } from "@/games/define-game";

/** One game of a sum. */
export interface Part {
  readonly definition: GameDefinition;
  readonly parsed: ParsedGame;
  readonly name: string;
}
