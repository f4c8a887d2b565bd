import { max, range } from "d3-array";
import type { ReactElement } from "react";
import type { Strip } from "@/solver/families/subtraction/windows";
import { Plot } from "@/kit/plot/Plot";
import { Bars, Line } from "@/kit/plot/marks";
import type { Point } from "@/kit/plot/scales";
import { Span } from "./Span";
import styles from "./Span.module.css";

interface Props {
  readonly strip: Strip;
  readonly start: number;
  readonly shift: number | undefined;
  readonly proved: boolean;
}

const FEWEST_HEAPS = 42;

/** The whole strip from afar, a bar for each value: both windows, and in the end its periods. */
export function Overview({ strip, start, shift, proved }: Props): ReactElement {
  const { from, period, width, at } = strip;
  const length = Math.max(FEWEST_HEAPS, from + period + Math.max(period, width));
  const tallest = (max(range(length), at) ?? 0) + 1;
  const tops = range(proved ? length : start + width).map((heap): Point => [heap, at(heap) + 1]);

  return (
    <Plot
      aria-hidden="true"
      data-length={length}
      x={{ domain: [-0.5, length - 0.5] }}
      y={{ domain: [-0.1 * tallest, 1.2 * tallest] }}
      height="2.75rem"
      pad={[4, 0]}
    >
      <Span look="chosen" first={start} count={width} />
      {shift !== undefined && <Span look="unknown" first={start - shift} count={width} />}
      <Line
        points={[
          [-0.5, 0],
          [length - 0.5, 0],
        ]}
        stroke="line-strong"
        width={1}
      />
      <Bars points={tops.filter(([heap]) => at(heap) === 0)} fill="lose" />
      <Bars points={tops.filter(([heap]) => at(heap) > 0)} fill="win-line" opacity={0.55} />
      {proved &&
        range(from, length, period).map((first, lap) => (
          <Span
            key={first}
            className={styles.lap}
            first={first}
            count={Math.min(period, length - first)}
            size="xs"
            motion="appear"
            vars={{ delay: `${300 + lap * 80}ms` }}
          >
            {first + period <= length && period}
          </Span>
        ))}
    </Plot>
  );
}
