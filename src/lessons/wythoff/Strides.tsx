import { range } from "d3-array";
import type { ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import styles from "./Strides.module.css";
import { useText } from "./text";

/** The short stride, in hundredths. */
const STRIDES = { least: 140, most: 185 };
const [STRETCH, LAST] = [14, 28];
const CELLS = range(1, LAST + 1);

/** Two walkers, one with a stride longer by 1. Which stride steps in every cell exactly once? */
export function Strides(): ReactElement {
  const t = useText();
  const [stride, setStride] = useField("stride", wholeField(STRIDES.least, STRIDES.most), 173);
  const walkers = [stride, stride + 100].map((length) => CELLS.map((n) => (n * length) / 100));
  const prints = (cell: number): number =>
    walkers.flat().filter((at) => Math.floor(at) === cell).length;
  const fault = CELLS.find((cell) => prints(cell) !== 1);
  useGoal(fault === undefined);
  const [short = "", long = ""] = [stride, stride + 100].map((length) => (length / 100).toFixed(2));

  const hops = walkers.map((steps, walker) => {
    const [y, rise] = walker === 0 ? [-0.5, -1.2] : [0.5, 1.6];
    const arcs = steps.map((to, n) => `Q${(to + (steps[n - 1] ?? 0)) / 2} ${y + rise} ${to} ${y}`);
    return (
      <g key={walker}>
        <path
          className={styles.hops}
          data-walker={walker ? "long" : "short"}
          d={`M0 ${y}${arcs.join("")}`}
        />
        <path
          d={steps.map((at) => `M${at} ${y}h0`).join("")}
          stroke="var(--ink)"
          strokeWidth={0.24}
          strokeLinecap="round"
        />
      </g>
    );
  });

  return (
    <Frame
      goal={t.rich("strides.goal", { short, long })}
      controls={
        <Slider
          label={t("strides.stride")}
          range={STRIDES}
          value={stride}
          text={short}
          onChange={setStride}
        />
      }
      status={
        fault === undefined
          ? t.rich("strides.even", { last: LAST })
          : t.rich(prints(fault) === 0 ? "strides.missed" : "strides.shared", { cell: fault })
      }
    >
      <div className={styles.strides} role="img" aria-label={t("strides.picture", { last: LAST })}>
        {range(1, LAST, STRETCH).map((first) => {
          const cells = range(first, first + STRETCH);
          return (
            <div key={first} className={styles.stretch}>
              <svg viewBox={`${first} -1.4 ${STRETCH} 2.8`} aria-hidden="true">
                {cells.map((cell) => (
                  <rect
                    key={cell}
                    className={styles.cell}
                    data-prints={prints(cell)}
                    x={cell + 0.05}
                    y={-0.5}
                    width={0.9}
                    height={1}
                    rx={0.1}
                  />
                ))}
                {hops}
              </svg>
              <div className={styles.numbers}>
                {cells.map((cell) => (
                  <span key={cell}>{cell}</span>
                ))}
              </div>
            </div>
          );
        })}
      </div>
    </Frame>
  );
}
