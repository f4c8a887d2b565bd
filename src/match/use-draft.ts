import { useMoment } from "@/kit/steps/use-moment";
import type { Match } from "./use-match";

/** A move being put together. It belongs to one moment: a move, an undo or a reset drops it. */
export function useDraft<P extends object, M, D>(
  { game, position, moves, open }: Match<P, M>,
  empty: D,
): [D, (draft: D) => void] {
  return useMoment([game.rules.id, position, moves.length, open], empty);
}
