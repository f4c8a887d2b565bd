import type { ReactElement } from "react";
import type { Triple } from "@/solver/sierpinski/tetrahedron";
import { GRAIN, type View, facetsOf } from "./view";

interface Props {
  readonly triples: readonly Triple[];
  readonly view: View;
  readonly slices: number;
}

/** In percent. Finer steps would restyle every facet at each degree of a turn. */
const SHADE_STEP = 4;

/** The blue of a losing position: darker out of the light, and paler with distance. */
function paint(lit: number, far: number): string {
  const shade = SHADE_STEP * Math.round((110 * (lit - 0.7)) / SHADE_STEP);
  const blue = `color-mix(in oklab,var(--lose),${shade > 0 ? "#fff" : "#000"} ${Math.abs(shade)}%)`;
  return `color-mix(in oklab,${blue},var(--card) ${Math.round(50 * far * far)}%)`;
}

/** The P-positions of three heaps, as SVG. */
export function Solid({ triples, view, slices }: Props): ReactElement {
  return (
    <g transform={`scale(${1 / GRAIN})`}>
      {facetsOf(triples, view, slices).map(({ key, d, lit, far }) => (
        <path key={key} d={d} style={{ fill: paint(lit, far) }} />
      ))}
    </g>
  );
}
