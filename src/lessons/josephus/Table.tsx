import type { ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { mex } from "@/solver/mex";
import { josephusGrundy } from "@/solver/games/josephus/theorem";
import { GridMap, type Mark } from "@/kit/charts/GridMap";
import { Frame } from "@/kit/frame/Frame";
import { useFields } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import styles from "./Table.module.css";
import { GAME, MOST_STONES, loadOf } from "./game";
import { useText } from "./text";

const MOST_BALLOONS = 9;
const FIRST = { x: 12, y: 3 };
/** The edge between the cells with x ≥ 2y and the rest. */
const STAIRS = `M-.5 -.5${"h2v-1".repeat(7)}h2`;

function markAt(x: number, y: number): Mark {
  const text = josephusGrundy(x, y);
  return text === 0 ? { text, outcome: "P" } : { text };
}

/** Every value, and the options whose mex gives the one under the cursor. */
export function Table(): ReactElement {
  const t = useText();
  const [{ x, y }, set] = useFields({
    x: { field: wholeField(0, MOST_STONES), initial: FIRST.x },
    y: { field: wholeField(0, MOST_BALLOONS), initial: FIRST.y },
  });
  useGoal(x !== FIRST.x || y !== FIRST.y);
  const options = [...GAME.rules.moves(loadOf(x, y))].map((move) => {
    const [across = 0, up = 0] = GAME.rules.apply(loadOf(x, y), move).heaps;
    return { across, up, value: josephusGrundy(across, up) };
  });
  const values = options.map(({ value }) => value).sort((a, b) => a - b);
  return (
    <Frame
      goal={t.rich("table.goal")}
      status={t.rich(values.length > 0 ? "table.options" : "table.over", {
        x,
        y,
        values,
        count: values.length,
        value: mex(values),
      })}
    >
      <GridMap
        label={t("table.title")}
        x={{ label: t("stones"), most: MOST_STONES }}
        y={{ label: t("balloons"), most: MOST_BALLOONS }}
        markAt={markAt}
        cursor={{ x, y }}
        onCursor={set}
        under={
          <>
            <path className={styles.afloat} d={`${STAIRS}V${-MOST_BALLOONS - 0.5}H-.5z`} />
            <path
              className={styles.options}
              d={options.map(({ across, up }) => `M${across - 0.5} ${-up - 0.5}h1v1h-1z`).join("")}
            />
            <path className={styles.stairs} d={STAIRS} />
          </>
        }
      />
    </Frame>
  );
}
