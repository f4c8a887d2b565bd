import type { Cell, CellOf } from "@/state/lab/cells";
import type { Swap } from "@/state/lab/editing";
import type { ParsedGame } from "@/solver/lab/subject";
import type { RelatedCells } from "../related-cells";

export interface CellProps<K extends Cell["kind"] = Cell["kind"]> {
  readonly cell: CellOf<K>;
  readonly related: RelatedCells;
  readonly onChange: (cell: Cell, swap?: Swap) => void;
  /** Turns the game's picture into this one, or adds it, and goes there. A full notebook cannot. */
  readonly onShow: ((picture: Cell) => void) | undefined;
}

/** For a cell about a game that has heaps, and that has been read. */
export interface HeapGameProps<K extends Cell["kind"]> extends CellProps<K> {
  readonly subject: CellOf<"game">;
  readonly parsed: ParsedGame;
  readonly names: readonly string[];
}
