import { type RefObject, useRef } from "react";
import { flushSync } from "react-dom";
import { afterPaint } from "@/state/after-paint";
import type { Take } from "@/solver/rows";
import { spendPress } from "./double-press";

/** Sets a move's sticks flying before React has heard of it. The result gives them back to React. */
function startTaking(board: HTMLElement, { row, take }: Take): () => void {
  const lifted = [...board.querySelectorAll<HTMLElement>(`[data-stick^="${row}-"]`)]
    .filter(({ dataset }) => Number(dataset.stick?.split("-")[1]) <= take)
    .map((slot) => slot.firstElementChild as HTMLElement)
    .map(({ dataset }) => ({ dataset, was: dataset.state }));
  for (const { dataset } of lifted) dataset.state = "leaving";
  return () => lifted.forEach(({ dataset, was }) => (dataset.state = was));
}

/** Plays a move. `tidy` runs just before it is made, a frame after the sticks have begun to go. */
export type Flight = (move: Take, tidy?: () => void) => void;

/** Shows a move on the board at once, and makes it when that has been painted. */
export function useFlight(
  root: RefObject<HTMLElement | null>,
  onMove: (move: Take) => void,
): Flight {
  const flying = useRef(false);
  return (move, tidy) => {
    if (flying.current) return;
    flying.current = true;
    spendPress();
    const handBack = root.current && startTaking(root.current, move);
    afterPaint(() => {
      flying.current = false;
      flushSync(() => {
        tidy?.();
        handBack?.();
        onMove(move);
      });
    });
  };
}
