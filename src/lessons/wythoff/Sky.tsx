import { range } from "d3-array";
import type { ReactElement } from "react";
import type { Square } from "@/solver/games/wythoff/sieve";
import { squareAt } from "@/kit/plot/Grid";
import { Path } from "@/kit/plot/Path";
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
  const diagonal = range(edge - Math.max(x, y)).map((step) => squareAt([x + step, y + step]));
  const corner = `M${x - 0.5} ${-y - 0.5}`;
  return `${corner}H${edge}v1H${x - 0.5}z${corner}V${-edge}h1V${-y - 0.5}z${diagonal.join("")}`;
}

/** Losing squares, with the shadows that they cast along the queen's three lines. */
export function Sky({ most, pairs, casting = false }: Props): ReactElement {
  const edge = most + 1;
  const beams = [
    ([x, y]: Square): string => `M${x} ${-y}H${edge}`,
    ([x, y]: Square): string => `M${x} ${-y}V${-edge}`,
    ([x, y]: Square): string => `M${x} ${-y}l${edge - Math.max(x, y)} ${Math.max(x, y) - edge}`,
  ];
  const shade = (squares: readonly Square[]): string =>
    squares.map((square) => shadowOf(square, edge)).join("");
  const settled = mirrored(casting ? pairs.slice(0, -1) : pairs);
  const fresh = casting ? mirrored(pairs.slice(-1)) : [];
  const lines = range(0.5, most < RULED ? most : 0).map(
    (at) => `M${at} .5V${-edge}M-.5 ${-at}H${edge}`,
  );
  const half = Math.max(0.4, Math.round(most / 1.3) / 100);
  const squares = mirrored(pairs).map((square) => squareAt(square, half));

  return (
    <>
      <g opacity={0.27 * Math.min(1, 20 / most)}>
        <Path
          fill="win-line"
          d={casting ? shade(settled) : squareAt([most / 2, most / 2], edge / 2)}
        />
        <Path
          key={pairs.length}
          fill="win-line"
          d={shade(fresh)}
          data-motion="appear"
          style={SLOWLY}
        />
      </g>
      <Path stroke="line-strong" strokeWidth={0.025} d={lines.join("")} />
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
      <Path fill="lose" d={squares.join("")} />
    </>
  );
}
