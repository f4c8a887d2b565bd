import { type Cell, type LabNotebook, MOST } from "./cells";

/** A cell, with a key that follows it as it moves. */
export interface Slot {
  readonly key: number;
  readonly cell: Cell;
}

export interface Draft {
  readonly title: string;
  readonly slots: readonly Slot[];
}

/** A notebook being worked on, with its way back and forward. */
export interface Editing {
  readonly draft: Draft;
  readonly past: readonly Draft[];
  readonly future: readonly Draft[];
  readonly nextKey: number;
}

/** One game gives way to another, and what the book wrote about it goes too. */
export interface Swap {
  /** The titles and notes that are the book's. */
  readonly stock: readonly string[];
  /** The new game's name, to replace such a title. */
  readonly name: string;
}

export type Edit =
  | { readonly type: "undo" | "redo" }
  | { readonly type: "title"; readonly title: string }
  | { readonly type: "add"; readonly at: number; readonly cell: Cell }
  | {
      readonly type: "change";
      readonly key: number;
      readonly cell: Cell;
      readonly swap?: Swap;
    }
  | { readonly type: "replace"; readonly notebook: LabNotebook }
  | { readonly type: "move"; readonly key: number; readonly by: -1 | 1 }
  | { readonly type: "copy" | "remove"; readonly key: number };

const MOST_UNDONE = 1_000;

export function startEditing({ title, cells }: LabNotebook, firstKey = 0): Editing {
  const slots = cells.map((cell, index) => ({ key: firstKey + index, cell }));
  return { draft: { title, slots }, past: [], future: [], nextKey: firstKey + cells.length };
}

export function notebookOf({ title, slots }: Draft): LabNotebook {
  return { title, cells: slots.map(({ cell }) => cell) };
}

/** Whether one game gives way to another with a different number of heaps. */
function changesShape(before: Cell, after: Cell): boolean {
  if (before.kind !== "game" || after.kind !== "game" || before.game === after.game) return false;
  const [was, is] = [before, after].map(({ fields }) => fields.heaps?.match(/\d+/g)?.length);
  return was !== is;
}

/** The cells about the game at `index` lose their sizes: 200 suits one heap, but not four. */
function unsized(slots: readonly Slot[], index: number): Slot[] {
  const next = slots.findIndex(({ cell }, at) => at > index && cell.kind === "game");
  return slots.map((slot, at) => {
    const { key, cell } = slot;
    if (at < index || (next >= 0 && at > next)) return slot;
    if (cell.kind === "picture") return { key, cell: { kind: cell.kind, shows: cell.shows } };
    return "to" in cell ? { key, cell: { ...cell, to: undefined } } : slot;
  });
}

/** Notes that lead straight to a game introduce it. Any other is about the game above, or the first. */
function gameOfNote(slots: readonly Slot[], note: number): number {
  const next = slots.findIndex(({ cell }, at) => at > note && cell.kind !== "note");
  if (slots[next]?.cell.kind === "game") return next;
  const above = slots.findLastIndex(({ cell }, at) => at < note && cell.kind === "game");
  return above >= 0 ? above : firstGame(slots);
}

function firstGame(slots: readonly Slot[]): number {
  return slots.findIndex(({ cell }) => cell.kind === "game");
}

function swapped({ title, slots }: Draft, game: number, { stock, name }: Swap): Draft {
  const isStale = ({ cell }: Slot, at: number): boolean =>
    cell.kind === "note" && stock.includes(cell.text) && gameOfNote(slots, at) === game;
  return {
    title: game === firstGame(slots) && stock.includes(title) ? name : title,
    slots: slots.filter((slot, at) => !isStale(slot, at)),
  };
}

/** Each edit is one step to undo. One that cannot be made, or that alters nothing, is none. */
export function edit(now: Editing, action: Edit): Editing {
  const { draft, past, future, nextKey } = now;
  const { slots } = draft;
  const step = (change: Partial<Draft>, keysUsed = 0): Editing => ({
    draft: { ...draft, ...change },
    past: [...past, draft].slice(-MOST_UNDONE),
    future: [],
    nextKey: nextKey + keysUsed,
  });
  const insert = (at: number, cell: Cell): Editing =>
    slots.length < MOST.cells
      ? step({ slots: slots.toSpliced(at, 0, { key: nextKey, cell }) }, 1)
      : now;

  const index = slots.findIndex(({ key }) => "key" in action && key === action.key);
  const slot = slots[index];

  switch (action.type) {
    case "undo": {
      const back = past.at(-1);
      return back
        ? { draft: back, past: past.slice(0, -1), future: [...future, draft], nextKey }
        : now;
    }
    case "redo": {
      const on = future.at(-1);
      return on ? { draft: on, past: [...past, draft], future: future.slice(0, -1), nextKey } : now;
    }
    case "title":
      return action.title === draft.title ? now : step({ title: action.title });
    case "add":
      return insert(action.at, action.cell);
    case "change": {
      const { key, cell, swap } = action;
      if (slot === undefined || JSON.stringify(slot.cell) === JSON.stringify(cell)) return now;
      const around = changesShape(slot.cell, cell) ? unsized(slots, index) : slots;
      const changed = { ...draft, slots: around.with(index, { key, cell }) };
      return step(swap ? swapped(changed, index, swap) : changed);
    }
    case "replace": {
      const { title, cells } = action.notebook;
      // A cell that is still in its place keeps its key, and with it the focus and any match.
      const keyed = cells.map((cell, at) => {
        const before = slots[at];
        return { key: before?.cell.kind === cell.kind ? before.key : nextKey + at, cell };
      });
      return step({ title, slots: keyed }, cells.length);
    }
    case "move": {
      const other = slots[index + action.by];
      if (slot === undefined || other === undefined) return now;
      return step({ slots: slots.with(index, other).with(index + action.by, slot) });
    }
    case "copy":
      return slot ? insert(index + 1, slot.cell) : now;
    case "remove":
      return slot ? step({ slots: slots.toSpliced(index, 1) }) : now;
  }
}
