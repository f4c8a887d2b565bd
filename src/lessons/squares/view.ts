import { MILLION } from "./game";

/** How many heaps apart the two edges of the plot can be. */
export const SPANS = [50, 200, 1000, 4000, 16_000, 64_000, 250_000, MILLION];

export interface View {
  readonly from: number;
  /** An index into `SPANS`. */
  readonly level: number;
}

export function spanOf({ level }: View): number {
  return SPANS[level] ?? MILLION;
}

/** The nearest view that lies within the table. */
export function within(view: View): View {
  const level = Math.min(SPANS.length - 1, Math.max(0, view.level));
  const last = MILLION - spanOf({ ...view, level });
  return { level, from: Math.min(last, Math.max(0, Math.round(view.from))) };
}

/** Widens the view by `levels`. The heap at `anchor`, from 0 to 1 across the plot, stays put. */
export function zoomed(view: View, levels: number, anchor = view.from === 0 ? 0 : 0.5): View {
  const next = within({ ...view, level: view.level + levels });
  return within({ ...next, from: view.from + anchor * (spanOf(view) - spanOf(next)) });
}

export function panned(view: View, direction: number): View {
  return within({ ...view, from: view.from + (direction * spanOf(view)) / 2 });
}
