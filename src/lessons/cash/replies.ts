import { takesUpTo } from "@/solver/families/subtraction/set";
import { SET, winningTakes } from "./game";

export interface Round {
  readonly take: number;
  readonly reply: number;
  /** The heap after both moves. */
  readonly left: number;
}

/** A move from a P-position of the game without cash, with the largest reply that wins. */
function roundFrom(heap: number, take: number): Round {
  const reply = winningTakes(heap - take, heap, heap).at(-1) ?? 0;
  return { take, reply, left: heap - take - reply };
}

/** The rounds that these takes lead to, as far as they are legal. */
export function roundsOf(heap: number, takes: readonly number[]): Round[] {
  const rounds: Round[] = [];
  for (const take of takes) {
    const left = rounds.at(-1)?.left ?? heap;
    if (!takesUpTo(SET, left).has(take)) break;
    rounds.push(roundFrom(left, take));
  }
  return rounds;
}
