import type { Cell, CellOf } from "@/state/lab/cells";
import type { Slot } from "@/state/lab/editing";

interface SlotOf<K extends Cell["kind"]> extends Slot {
  readonly cell: CellOf<K>;
}

/** What a cell uses of the others. */
export interface RelatedCells {
  /** The games from the top of the notebook down to this cell. The last is the cell's own. */
  readonly games: readonly CellOf<"game">[];
  /** The guess that a picture marks, and the picture that a guess is shown on. */
  readonly guess: SlotOf<"guess"> | undefined;
  readonly picture: SlotOf<"picture"> | undefined;
}

function ofKind<K extends Cell["kind"]>(slots: readonly Slot[], kind: K): SlotOf<K>[] {
  return slots.filter((slot): slot is SlotOf<K> => slot.cell.kind === kind);
}

/** Of several guesses about one game, a picture marks the one `touched` last, or else the next. */
export function relatedCells(
  slots: readonly Slot[],
  index: number,
  touched?: number,
): RelatedCells {
  const isGame = ({ cell }: Slot): boolean => cell.kind === "game";
  const [above, below] = [slots.slice(0, index + 1), slots.slice(index + 1)];
  const end = below.findIndex(isGame);
  const before = above.slice(above.findLastIndex(isGame) + 1).reverse();
  const after = end < 0 ? below : below.slice(0, end);
  const guesses = ofKind([...after, ...before], "guess");
  return {
    games: ofKind(above, "game").map(({ cell }) => cell),
    guess: guesses.find(({ key }) => key === touched) ?? guesses[0],
    picture: ofKind([...before, ...after], "picture")[0],
  };
}
