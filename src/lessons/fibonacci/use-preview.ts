import type { DOMAttributes, SyntheticEvent } from "react";
import type { Take } from "@/solver/rows";
import type { RowsInput } from "@/kit/boards/use-rows-input";
import { useMoment } from "@/kit/steps/use-moment";

function moveAt({ target }: SyntheticEvent): Take | undefined {
  const { row, take } = (target as HTMLElement).dataset;
  return row === undefined ? undefined : { row: Number(row), take: Number(take) };
}

/** The move that the reader is weighing, and the listeners to put round the board to learn it. */
export function usePreview(input: RowsInput): [Take | undefined, DOMAttributes<HTMLElement>] {
  const [move, setMove] = useMoment<Take | undefined>(input.heaps, undefined);
  const point = (next?: Take): void => {
    if (next?.row !== move?.row || next?.take !== move?.take) setMove(next);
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
