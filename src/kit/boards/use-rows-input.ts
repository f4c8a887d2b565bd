import { type RefObject, useRef, useState } from "react";
import type { Take } from "@/solver/rows";
import { type Flight, useFlight } from "./use-flight";

/** What a board of rows needs to know. It holds no rules: `allows` says which moves exist. */
export interface RowsTable {
  readonly heaps: readonly number[];
  /** The rows as they began. Sticks taken since then leave a trace, so that nothing shifts. */
  readonly slots?: readonly number[];
  /** The move just made, whose trace is stronger. */
  readonly last?: Take;
  /** Whether the reader may move now. */
  readonly open: boolean;
  /** Puts a dot under each stick that stands for a legal move, where that is not obvious. */
  readonly marked?: boolean;
  readonly allows: (move: Take) => boolean;
  readonly onMove: (move: Take) => void;
}

/** A table, with the move that a finger has chosen but not yet confirmed. */
export interface RowsInput extends RowsTable {
  readonly root: RefObject<HTMLDivElement | null>;
  /** Makes a move by way of `onMove`, with its sticks in flight first. */
  readonly play: Flight;
  readonly chosen: Take | undefined;
  readonly choose: (move: Take | undefined) => void;
}

export function useRowsInput(table: RowsTable): RowsInput {
  const root = useRef<HTMLDivElement>(null);
  const play = useFlight(root, table.onMove);
  const [chosen, choose] = useState<Take>();

  // A choice lapses with the position that it was made in.
  const situation = [...table.heaps, table.open].join();
  const [seen, setSeen] = useState(situation);
  if (seen !== situation) {
    setSeen(situation);
    choose(undefined);
  }

  return {
    ...table,
    root,
    play,
    chosen: chosen && table.allows(chosen) ? chosen : undefined,
    choose,
  };
}
