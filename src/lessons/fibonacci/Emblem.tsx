import { sum } from "d3-array";
import type { ReactElement } from "react";
import { MatchRow } from "@/kit/sketches/MatchRow";
import { Sketch } from "@/kit/sketches/Sketch";
import { blocksOf } from "./positions";

const [HEAP, TAKE, PITCH] = [12, 1, 17];

/** A heap in blocks, before and after a small take, and the reach that it allows in reply. */
export default function Emblem(): ReactElement {
  const left = (blocks: readonly number[], index: number): number =>
    10 + sum(blocks.slice(0, index)) * PITCH + 8 * index;
  const after = blocksOf(HEAP - TAKE);
  return (
    <Sketch>
      {[blocksOf(HEAP), after].map((blocks, line) =>
        blocks.map((count, index) => (
          <g
            key={`${line} ${index}`}
            transform={`translate(${left(blocks, index)} ${16 + 94 * line})`}
          >
            <rect
              width={count * PITCH}
              height="54"
              rx="6"
              fill="var(--wash)"
              stroke="var(--line-strong)"
            />
            <MatchRow x={PITCH / 2} y={8} count={count} pitch={PITCH} height={38} />
          </g>
        )),
      )}
      <path
        d={`M${left(after, after.length) - 10} 96h${2 - 2 * TAKE * PITCH}m0-6v12`}
        stroke="var(--touch)"
        strokeWidth="4"
      />
    </Sketch>
  );
}
