import { useEffect, useEffectEvent } from "react";
import { chooseMove } from "@/solver/opponent";
import { pageRandom } from "@/kit/frame/page-random";
import { type Match, THINKING_MS } from "@/match/use-match";

/**
 * Replies for a match whose `repliesElsewhere` is set: the move that makes the figure's point, if
 * there is one, and otherwise a perfect one. They come slowly, so that each can be watched.
 */
export function useReplies<P extends object, M>(match: Match<P, M>, telling: M | undefined): void {
  const reply = useEffectEvent(() => {
    const move = telling ?? chooseMove(match.game, match.position, "perfect", pageRandom);
    if (move !== undefined) match.answer(move);
  });
  const thinking = match.mover === "computer";
  const situation = match.game.rules.key(match.position);
  useEffect(() => {
    if (!thinking) return undefined;
    const timer = setTimeout(() => reply(), 2 * THINKING_MS);
    return () => clearTimeout(timer);
  }, [thinking, situation]);
}
