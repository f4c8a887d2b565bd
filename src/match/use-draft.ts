import { useState } from "react";
import { useResets } from "@/kit/frame/reset";
import { valueKey } from "@/kit/frame/value-key";
import type { Match } from "./use-match";

/** A move being put together. It belongs to one moment: a move, an undo or a reset drops it. */
export function useDraft<P extends object, M, D>(
  { game, position, moves, open }: Match<P, M>,
  empty: D,
): [D, (draft: D) => void] {
  const moment = valueKey([useResets(), game.rules.id, position, moves.length, open]);
  const [held, setHeld] = useState({ moment, draft: empty });
  if (held.moment !== moment) setHeld({ moment, draft: empty });
  return [held.moment === moment ? held.draft : empty, (draft) => setHeld({ moment, draft })];
}
