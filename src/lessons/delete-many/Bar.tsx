import { range } from "d3-array";
import type { CSSProperties, ReactElement } from "react";
import { barOf, isOdd } from "@/solver/families/deleting/theorems";
import { Stick } from "@/kit/boards/Stick";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { drawnHeaps } from "@/match/use-position";
import styles from "./Bar.module.css";
import { HALF } from "./games";
import { useText } from "./text";

const MOST = 15;
const FIRST = [1, 3, 5, 6];
const FIELD = drawnHeaps({ rows: { least: 4, most: 4 }, sticks: { least: 1, most: MOST } });

/** Four heaps to stretch, and the power of 2 that most of them fall short of. */
export function Bar(): ReactElement {
  const t = useText();
  const [heaps, setHeaps] = useField("heaps", FIELD, FIRST);
  const outcome = HALF.outcome({ heaps });
  useGoal(outcome === "P");
  const bar = barOf(heaps);
  return (
    <Frame goal={t.rich("bar.goal")} status={t.rich(`bar.${outcome}`, { heaps, bar })}>
      <div className={styles.chart} style={{ "--bar": bar, "--places": MOST + 1 } as CSSProperties}>
        <span className={styles.bar}>
          <b>{bar}</b>
        </span>
        {heaps.map((heap, row) => (
          <div
            key={row}
            className={styles.heap}
            data-coat={heap < bar ? (isOdd(heap) ? "P" : "N") : undefined}
          >
            <b aria-hidden="true">{heap}</b>
            <span className={styles.sticks}>
              {range(heap).map((index) => (
                <Stick key={index} seed={row + index} />
              ))}
            </span>
            <input
              type="range"
              autoComplete="off"
              min={1}
              max={MOST}
              value={heap}
              aria-label={t("bar.heap", { row: row + 1 })}
              onChange={({ target }) => setHeaps(heaps.with(row, target.valueAsNumber))}
            />
          </div>
        ))}
      </div>
    </Frame>
  );
}
