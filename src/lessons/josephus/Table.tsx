import { range } from "d3-array";
import type { ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { mex } from "@/solver/mex";
import { josephusGrundy } from "@/solver/games/josephus/theorem";
import { Grid } from "@/kit/plot/Grid";
import { type CellMark, Cells, Squares } from "@/kit/plot/cells";
import { Area, Line } from "@/kit/plot/marks";
import type { Point } from "@/kit/plot/scales";
import { Frame } from "@/kit/frame/Frame";
import { useFields } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { GAME, MOST_STONES, loadOf } from "./game";
import { useText } from "./text";

const MOST_BALLOONS = 9;
const FIRST = { x: 12, y: 3 };
/** The edge between the cells with x ≥ 2y and the rest. */
const STAIRS = range((MOST_STONES + 1) / 2).flatMap((y): Point[] => [
  [2 * y - 0.5, y + 0.5],
  [2 * y + 1.5, y + 0.5],
]);

function markAt(x: number, y: number): CellMark {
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
      <Grid
        label={t("table.title")}
        x={{ label: t("stones"), most: MOST_STONES }}
        y={{ label: t("balloons"), most: MOST_BALLOONS }}
        cursor={[x, y]}
        onCursor={([x, y]) => set({ x, y })}
      >
        <Area points={STAIRS} base={MOST_BALLOONS + 0.5} />
        <Squares
          cells={options.map(({ across, up }) => [across, up])}
          fill="wood-shade"
          opacity={0.45}
        />
        <Line points={STAIRS} stroke="faint" />
        <Cells markAt={markAt} />
      </Grid>
    </Frame>
  );
}
