import { type MouseEvent, type PointerEvent, useRef } from "react";
import { useDraft } from "@/match/use-draft";
import type { Match } from "@/match/use-match";

export interface Choice<M> {
  /** The move that is chosen but not yet made. */
  readonly move: M | undefined;
  readonly choose: (move: M | undefined) => void;
  readonly confirm: () => void;
  /** The handlers for the button of a move. */
  readonly offer: (move: M) => {
    readonly onPointerDown: (event: PointerEvent) => void;
    readonly onClick: (event: MouseEvent) => void;
  };
}

/** As on a board of rows, a finger chooses a move, while a mouse or a key makes it at once. */
export function useChoice<P extends object, M>(match: Match<P, M>): Choice<M> {
  const touching = useRef(false);
  const [chosen, choose] = useDraft<P, M, M | undefined>(match, undefined);

  return {
    move: chosen,
    choose,
    confirm: () => chosen !== undefined && match.play(chosen),
    offer: (move) => ({
      onPointerDown: ({ pointerType }) => (touching.current = pointerType !== "mouse"),
      onClick: ({ detail }) => {
        if (!touching.current || detail === 0) match.play(move);
        else choose(JSON.stringify(move) === JSON.stringify(chosen) ? undefined : move);
      },
    }),
  };
}
