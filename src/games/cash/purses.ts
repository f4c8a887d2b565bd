import type { CashRows } from "@/solver/games/cash/rules";
import type { Take } from "@/solver/rows";
import type { MatchRecord, Player, Standing } from "@/match/match";

export interface Purse {
  readonly owner: Player;
  readonly began: number;
  readonly left: number;
  /** The price of its owner's latest move. */
  readonly paid: number;
}

/** A position swaps its purses with every move. These keep their owners, the reader's first. */
export function pursesOf(match: MatchRecord<CashRows, Take> & Standing<CashRows, Take>): Purse[] {
  const { start, position, turns, first, opponent } = match;
  const owners: Player[] = opponent === "friend" ? ["first", "second"] : ["you", "computer"];
  return owners.map((owner) => {
    const opens = owner === "first" || owner === first;
    const moves = opens === (turns.length % 2 === 0);
    return {
      owner,
      began: start.cash[opens ? 0 : 1],
      left: position.cash[moves ? 0 : 1],
      paid: turns.findLast(({ by }) => by === owner)?.move.take ?? 0,
    };
  });
}
