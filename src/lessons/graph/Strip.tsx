import type { ReactElement } from "react";
import { Path } from "@/kit/plot/Path";
import { type Span, spansOf } from "@/games/graph/layout";
import { letterOf } from "@/games/graph/letters";
import { Threads } from "@/games/graph/Threads";
import { SHAPES } from "@/solver/games/graph/theorem";
import { segment } from "@/kit/plot/shapes";

const POINTS = {
  A: [8, 42],
  B: [78, 42],
  C: [148, 42],
  D: [218, 42],
  E: [246, 42],
  F: [312, 42],
} as const;
const SPANS = spansOf(SHAPES["path-edge"].edges, POINTS);
const DOTS = Object.values(POINTS).map((point) => segment(point, point));

const CENTRED = { display: "block", maxWidth: "24rem", marginInline: "auto" };

const middleOf = ({ from, to }: Span): number => (from[0] + to[0]) / 2;

interface Props {
  readonly heaps: readonly number[];
  /** The weights after a move, whose threads are drawn as lifted. */
  readonly left?: readonly number[];
}

/** A path and its loose edge, laid out in a line. The figure's status says the same in words. */
export function Strip({ heaps, left = heaps }: Props): ReactElement {
  return (
    <svg viewBox="0 0 320 72" width="100%" style={CENTRED} aria-hidden="true">
      {SPANS.map((span, row) => {
        const [weight = 0, kept = 0] = [heaps[row], left[row]];
        return (
          <g key={row}>
            <Threads span={span} weight={weight} lifted={weight - kept} />
            <text x={middleOf(span)} y={14} textAnchor="middle" fontSize={15} fill="var(--ink)">
              <tspan fontStyle="italic">{letterOf(row)}</tspan> = {weight}
            </text>
          </g>
        );
      })}
      <Path d={DOTS.join("")} stroke="ink" strokeWidth={12} />
    </svg>
  );
}
