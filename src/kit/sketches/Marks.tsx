import type { ReactElement } from "react";
import type { Outcome } from "@/solver/ruleset";
import { type Spot, stamp } from "./Sketch";

export interface Mark {
  readonly at: Spot;
  /** Nothing for a position that is still to be coloured. */
  readonly outcome?: Outcome | undefined;
}

/** Losing squares, winning rings and blanks, each `size` across, in five paths. */
export function Marks({ marks, size }: { marks: readonly Mark[]; size: number }): ReactElement {
  const dots = (wanted?: Outcome): string =>
    stamp(marks.filter(({ outcome }) => outcome === wanted).map(({ at }) => at));
  const rim = size > 16 ? 4 : 3;
  return (
    <>
      <path d={dots()} stroke="var(--faint)" strokeWidth={size} />
      <path d={dots()} stroke="var(--wash)" strokeWidth={size - rim} />
      <path d={dots("N")} stroke="var(--win-line)" strokeWidth={size} />
      <path d={dots("N")} stroke="var(--card)" strokeWidth={size - rim} />
      <path d={dots("P")} stroke="var(--lose)" strokeWidth={size} strokeLinecap="square" />
    </>
  );
}
