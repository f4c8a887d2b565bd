import { range } from "d3-array";
import { type CSSProperties, Fragment, type ReactElement, type ReactNode } from "react";
import { wholeField } from "@/solver/input/fields";
import { eliminationOrder, josephusGrundy, outlasting } from "@/solver/games/josephus/theorem";
import { rowOf } from "@/solver/games/josephus/window";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { cssVars } from "@/kit/layout/Box";
import { useSteps } from "@/kit/steps/use-steps";
import styles from "./Column.module.css";
import { Ring } from "./Ring";
import { MOST_STONES } from "./game";
import { useText } from "./text";

const [STEP_MS, FLIGHT_MS] = [450, 1500];
const ROWS = 8;

/** The rows of column x that lie under the staircase. */
const rowsOf = (x: number): number[] => range(ROWS).filter((y) => outlasting(x, y) !== undefined);
const cell = (x: number, y: number): CSSProperties => ({ gridArea: `${ROWS - y + 1} / ${x + 2}` });

/** The circle of x + 1 empties, and each odd number flies to its cell of column x. */
export function Column(): ReactElement {
  const t = useText();
  const [x, setX] = useField("x", wholeField(1, MOST_STONES), 11, "setup");
  const count = x + 1;
  const order = eliminationOrder(count);
  const steps = useSteps("gone", count, {
    pause: (step) => (rowOf(order[step - 1] ?? 0) === undefined ? STEP_MS : FLIGHT_MS),
  });
  const gone = steps.step;
  useGoal(steps.done);
  const member = order[gone - 1] ?? 0;
  const y = rowOf(member);
  const left = count - gone;

  let status: ReactNode = gone === 0 ? t("ring.start") : t("column.even", { member });
  if (y !== undefined) {
    const value = josephusGrundy(x, y);
    status = t.rich(left > 0 ? "column.odd" : "column.last", { member, left, x, y, value });
  }

  return (
    <Frame
      goal={t("column.goal", { count, x })}
      controls={
        <Slider
          label={t("stones")}
          range={{ least: 1, most: MOST_STONES }}
          value={x}
          onChange={setX}
        />
      }
      status={status}
      actions={
        <>
          {steps.next(t("ring.next"))}
          {steps.run()}
        </>
      }
      undo={steps.undo}
    >
      <div className={styles.pair} style={cssVars({ x })}>
        <Ring key={count} count={count} gone={gone} rowOf={rowOf} />
        <div
          className={styles.table}
          role="img"
          aria-label={t("column.table", {
            x,
            values: rowsOf(x).map((row) => josephusGrundy(x, row)),
          })}
        >
          {y !== undefined && <span className={styles.row} style={{ gridRow: ROWS - y + 1 }} />}
          {range(MOST_STONES + 1).flatMap((across) =>
            rowsOf(across).map((up) => (
              <span
                key={`${across} ${up}`}
                style={cell(across, up)}
                data-look={
                  across === x ? "unknown" : josephusGrundy(across, up) === 0 ? "P-tint" : "wash"
                }
              >
                {josephusGrundy(across, up)}
              </span>
            )),
          )}
          {range(ROWS).map((up) => {
            const Odd = up === y ? "b" : "span";
            return (
              <Fragment key={up}>
                <span style={cell(-1, up)}>{up}</span>
                <Odd style={cell(MOST_STONES + 1, up)}>{2 * up + 1}</Odd>
              </Fragment>
            );
          })}
          <i style={cell(-1, ROWS)}>y</i>
          <i style={cell(MOST_STONES + 1, ROWS)}>2y+1</i>
          <b style={cell(x, -1)}>{`x = ${x}`}</b>
        </div>
      </div>
    </Frame>
  );
}
