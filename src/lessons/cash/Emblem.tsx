import { cross, range } from "d3-array";
import type { ReactElement } from "react";
import { staircaseOf } from "@/solver/games/cash/staircase";
import { type Mark, Marks } from "@/kit/sketches/Marks";
import { Sketch } from "@/kit/sketches/Sketch";
import { FAMILY, MOST, outcomeAt } from "./game";

const [ACROSS, UP, PITCH] = [13, 10, 17];

/** The map of both purses, around its staircase. */
export default function Emblem(): ReactElement {
  const { left, right, bottom, top } = staircaseOf(FAMILY, MOST);
  const [d, e] = [Math.ceil((left + right - ACROSS) / 2), Math.ceil((bottom + top - UP) / 2)];
  const x = (purse: number): number => 18 + (purse - d) * PITCH;
  const y = (purse: number): number => 166 - (purse - e) * PITCH;
  const marks = cross(range(d, d + ACROSS), range(e, e + UP)).map(([mine, theirs]): Mark => ({
    at: [x(mine), y(theirs)],
    outcome: outcomeAt(MOST, mine, theirs),
  }));
  return (
    <Sketch>
      <Marks marks={marks} size={11} />
      <path d={`M${x(left)} ${y(top)}H${x(right)}V${y(bottom)}H${x(left)}z`} stroke="var(--ink)" />
    </Sketch>
  );
}
