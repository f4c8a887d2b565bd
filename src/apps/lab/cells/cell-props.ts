import type { Cell, CellOf } from "@/state/lab/cells";
import type { Study } from "@/solver/lab/subject";
import type { Surroundings } from "../surroundings";

export interface CellProps<K extends Cell["kind"] = Cell["kind"]> {
  readonly cell: CellOf<K>;
  readonly around: Surroundings;
  /** `what` names the part that changed, so that a run of changes to it is undone as one. */
  readonly onChange: (cell: Cell, what: string) => void;
  /** Turns the game's picture into this one, or adds it, and goes there. */
  readonly onShow: (picture: Cell) => void;
}

/** For a cell about a game that has heaps, and that has been read. */
export interface StudyProps<K extends Cell["kind"]> extends CellProps<K> {
  readonly subject: CellOf<"game">;
  readonly study: Study;
  readonly names: readonly string[];
}
