import { range } from "d3-array";
import type { ReactElement } from "react";
import { barOf, isOdd } from "@/solver/families/deleting/theorems";
import { Stick } from "@/kit/boards/Stick";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Box } from "@/kit/layout/Box";
import { Stack, Token } from "@/kit/layout/layout";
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
      <Stack gap={1} className={styles.chart} vars={{ bar, places: MOST + 1 }}>
        <b className={styles.bar}>{bar}</b>
        {heaps.map((heap, row) => {
          const look = heap < bar && (isOdd(heap) ? "P" : "N");
          return (
            <div key={row} className={styles.heap}>
              <Token look={look} aria-hidden="true">
                {heap}
              </Token>
              <Box className={styles.sticks} look={look ? `${look}-tint` : "wash"}>
                {range(heap).map((index) => (
                  <Stick key={index} seed={row + index} />
                ))}
              </Box>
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
          );
        })}
      </Stack>
    </Frame>
  );
}
