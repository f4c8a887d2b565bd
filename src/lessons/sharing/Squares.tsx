import { range } from "d3-array";
import type { ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { Stick } from "@/kit/boards/Stick";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import styles from "./Squares.module.css";
import { useText } from "./text";

const [SHORT, LONG] = [5, 6];
const TOTAL = SHORT + LONG;
const GRID = range(1, TOTAL)
  .map((line) => `M${line} 0V${TOTAL}M0 ${line}H${TOTAL}`)
  .join("");

const percent = (cells: number): string => `${(100 * cells) / TOTAL}%`;

/** A square on each of two rows, inside the square on all their sticks. */
export function Squares(): ReactElement {
  const t = useText();
  const [slid, setSlid] = useField("slid", wholeField(0, SHORT), 0);
  useGoal(slid > 0);
  const [short, long] = [SHORT - slid, LONG + slid];
  const rows = [
    { size: short, from: 0 },
    { size: long, from: short },
  ].filter(({ size }) => size > 0);

  return (
    <Frame
      goal={t("squares.goal", { short: SHORT, long: LONG })}
      controls={
        <Slider
          label={t("squares.slid")}
          range={{ least: 0, most: SHORT }}
          value={slid}
          onChange={setSlid}
        />
      }
      status={
        <>
          {t.rich("squares.status", {
            short,
            long,
            area: short ** 2 + long ** 2,
            most: TOTAL ** 2,
          })}{" "}
          {slid > 0 &&
            t("squares.change", { gained: long ** 2 - LONG ** 2, lost: SHORT ** 2 - short ** 2 })}
        </>
      }
    >
      <div className={styles.squares} role="img" aria-label={t("squares.picture", { short, long })}>
        <div className={styles.plot}>
          <svg viewBox={`0 0 ${TOTAL} ${TOTAL}`} aria-hidden="true">
            {rows.map(({ size, from }) => (
              <rect
                key={from}
                x={from}
                y={TOTAL - from - size}
                width={size}
                height={size}
                fill="var(--wood)"
              />
            ))}
            <path d={GRID} stroke="var(--ink)" strokeWidth={0.03} opacity={0.18} />
            <path
              d={`M0 ${LONG}H${TOTAL}M${SHORT} 0V${TOTAL}`}
              stroke="var(--win-line)"
              strokeWidth={0.08}
              strokeDasharray="0.25 0.15"
            />
          </svg>
          {rows.map(({ size, from }) => (
            <span
              key={from}
              className={styles.area}
              style={{ left: percent(from + size / 2), top: percent(TOTAL - from - size / 2) }}
            >
              {size ** 2}
            </span>
          ))}
        </div>
        <div className={styles.edge}>
          {rows.map(({ size, from }) => (
            <span key={from} style={{ gridColumn: `span ${size}` }}>
              {range(from, from + size).map((stick) => (
                <Stick key={stick} seed={stick} />
              ))}
            </span>
          ))}
        </div>
      </div>
    </Frame>
  );
}
