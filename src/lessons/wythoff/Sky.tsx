import { range } from "d3-array";
import type { ReactElement } from "react";
import type { Square } from "@/solver/games/wythoff/sieve";
import { Path } from "@/kit/plot/Path";
import { type Rect, rects, rules, segment, squaresAt } from "@/kit/plot/shapes";
import { mirrored } from "./game";

interface Props {
  readonly most: number;
  /** The losing pairs found so far. */
  readonly pairs: readonly Square[];
  /** The last pair's shadows spread as it appears. Without it, the board is wholly in shadow. */
  readonly casting?: boolean;
}

/** Beyond this a board's squares are too small to see. */
const RULED = 48;
/** A shadow spreads slowly enough to be followed. */
const SLOWLY = { animationDuration: "0.9s" };

/** Every square on a line from (x, y), as far as `edge`. */
function shadowOf([x, y]: Square, edge: number): string {
  const diagonal = range(edge - Math.max(x, y)).map((step): Square => [x + step, y + step]);
  const row: Rect = [x - 0.5, -y - 0.5, edge - x + 0.5, 1];
  const column: Rect = [x - 0.5, -edge, 1, edge - y - 0.5];
  return rects([row, column]) + squaresAt(diagonal);
}

/** Losing squares, with the shadows that they cast along the queen's three lines. */
export function Sky({ most, pairs, casting = false }: Props): ReactElement {
  const edge = most + 1;
  const beams = [
    ([x, y]: Square): string => segment([x, -y], [edge, -y]),
    ([x, y]: Square): string => segment([x, -y], [x, -edge]),
    ([x, y]: Square): string => {
      const length = edge - Math.max(x, y);
      return segment([x, -y], [x + length, -y - length]);
    },
  ];
  const shade = (squares: readonly Square[]): string =>
    squares.map((square) => shadowOf(square, edge)).join("");
  const settled = mirrored(casting ? pairs.slice(0, -1) : pairs);
  const fresh = casting ? mirrored(pairs.slice(-1)) : [];
  const between = range(0.5, most < RULED ? most : 0);
  const lines = rules(
    between,
    between.map((at) => -at),
    [-0.5, 0.5, edge + 0.5, -edge - 0.5],
  );
  const half = Math.max(0.4, Math.round(most / 1.3) / 100);

  return (
    <>
      <g opacity={0.27 * Math.min(1, 20 / most)}>
        <Path
          fill="win-line"
          d={casting ? shade(settled) : squaresAt([[most / 2, most / 2]], edge / 2)}
        />
        <Path
          key={pairs.length}
          fill="win-line"
          d={shade(fresh)}
          data-motion="appear"
          style={SLOWLY}
        />
      </g>
      <Path stroke="line-strong" strokeWidth={0.025} d={lines} />
      {beams.map((beam, line) => (
        <g key={line}>
          <Path
            stroke="win-line"
            strokeWidth={0.07 + most / 1200}
            opacity={0.5}
            d={settled.map(beam).join("")}
          />
          {fresh.map(beam).map((d) => (
            <Path key={d} stroke="win" strokeWidth={0.1} d={d} drawn style={SLOWLY} />
          ))}
        </g>
      ))}
      <Path fill="lose" d={squaresAt(mirrored(pairs), half)} />
    </>
  );
}
