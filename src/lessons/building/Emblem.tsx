import { range } from "d3-array";
import type { ReactElement } from "react";
import { columnsOf } from "@/solver/bundles";
import { carriesOf } from "@/solver/games/building/theorem";

const HEAP = 7;
const FLOOR = 160;
const PITCH = 13;

/** The bundles of a stack, and the carries that one more token sets off. */
export default function Emblem(): ReactElement {
  const columns = columnsOf([HEAP], HEAP + 1);
  return (
    <svg
      viewBox="0 0 240 180"
      aria-hidden="true"
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      {columns.map(({ size, rows }, at) => {
        const [x, tokens] = [36 + 56 * at, Number(size)];
        const [top, next] = [FLOOR - PITCH * tokens - 8, FLOOR - 2 * PITCH * tokens - 6];
        return (
          <g key={tokens}>
            {range(1, tokens + 1).map((level) => (
              <rect
                key={level}
                x={x - 20}
                y={FLOOR - PITCH * level}
                width="40"
                height={PITCH - 2}
                rx="5"
                fill={rows.length > 0 ? "var(--wood-shade)" : "none"}
                stroke="var(--wood-shade)"
              />
            ))}
            {columns.length - at <= carriesOf(HEAP) && (
              <path
                d={`M${x - 4} ${top}Q${x - 10} ${next - 34} ${x - 46} ${next}m2-8-2 8 8-1`}
                stroke="var(--head)"
                strokeWidth="2"
              />
            )}
          </g>
        );
      })}
      <path d={`M10 ${FLOOR + 2}H230`} stroke="var(--muted)" strokeWidth="3" />
    </svg>
  );
}
