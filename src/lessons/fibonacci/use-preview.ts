import { type DOMAttributes, type SyntheticEvent, useState } from "react";
import type { Take } from "@/solver/rows";
import type { RowsInput } from "@/kit/boards/use-rows-input";

function moveAt({ target }: SyntheticEvent): Take | undefined {
  const { row, take } = (target as HTMLElement).dataset;
  return row === undefined ? undefined : { row: Number(row), take: Number(take) };
}

/** The move that the reader is weighing, and the listeners to put round the board to learn it. */
export function usePreview(input: RowsInput): [Take | undefined, DOMAttributes<HTMLElement>] {
  const situation = input.heaps.join();
  const [pointed, setPointed] = useState<{ move: Take; situation: string }>();
  const move = pointed?.situation === situation ? pointed.move : undefined;
  const point = (next?: Take): void => {
    if (next === undefined) setPointed(undefined);
    else if (next.row !== move?.row || next.take !== move.take)
      setPointed({ move: next, situation });
  };
  return [
    input.open ? (move && input.allows(move) ? move : input.chosen) : undefined,
    {
      onPointerMove: (event) => point(event.pointerType === "mouse" ? moveAt(event) : undefined),
      onPointerLeave: () => point(),
      onBlur: () => point(),
      onClick: () => point(),
      onFocus: (event) => {
        if (event.target.matches(":focus-visible")) point(moveAt(event));
      },
    },
  ];
}
