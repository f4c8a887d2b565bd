import type { Cell, CellOf } from "@/state/lab/cells";
import type { ParsedGame } from "@/solver/lab/subject";
import type { RelatedCells } from "../related-cells";

export interface CellProps<K extends Cell["kind"] = Cell["kind"]> {
  readonly cell: CellOf<K>;
  readonly related: RelatedCells;
  /** `what` names the part that changed, so that a run of changes to it is undone as one. */
  readonly onChange: (cell: Cell, what: string) => void;
  /** Turns the game's picture into this one, or adds it, and goes there. */
  readonly onShow: (picture: Cell) => void;
}

/** For a cell about a game that has heaps, and that has been read. */
export interface HeapGameProps<K extends Cell["kind"]> extends CellProps<K> {
  readonly subject: CellOf<"game">;
  readonly parsed: ParsedGame;
  readonly names: readonly string[];
}
