import { range, sort } from "d3-array";
import { type ReactElement, useCallback } from "react";
import { fibonacciGrundy } from "@/solver/games/fibonacci/values";
import { choiceField, wholeField } from "@/solver/input/fields";
import { Switch } from "@/kit/controls/Switch";
import { Frame } from "@/kit/frame/Frame";
import { useField, useFields } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Grid } from "@/kit/plot/Grid";
import { type CellMark, Cells, Squares } from "@/kit/plot/cells";
import type { Point } from "@/kit/plot/scales";
import { TriangleDownloads } from "./TriangleDownloads";
import { GAME } from "./positions";
import { useText } from "./text";

const NEAR = 16;
const FAR = 55;
/** Any stronger, and the numbers would be hard to read in the dark theme. */
const STRONGEST = 0.75;
const SIZES = [`${NEAR}`, `${FAR}`] as const;
const CURSOR = {
  heap: { field: wholeField(1, FAR), initial: 12 },
  reach: { field: wholeField(1, FAR), initial: 4 },
};

/** The Grundy value of every heap and reach, with the options of one of them outlined. */
export function Triangle(): ReactElement {
  const t = useText();
  const [size, setSize] = useField("to", choiceField(SIZES), `${NEAR}`);
  const [cursor, setCursor] = useFields(CURSOR);
  const most = Number(size);
  const heap = Math.min(cursor.heap, most);
  const cap = Math.min(cursor.reach, heap);

  useGoal(heap !== CURSOR.heap.initial || cap !== CURSOR.reach.initial);

  const markAt = useCallback(
    (x: number, y: number): CellMark | undefined => {
      if (y > x) return undefined;
      const value = fibonacciGrundy(x, y);
      const text = most === NEAR ? value : undefined;
      if (value === 0) return { outcome: "P", text };
      return { shade: (STRONGEST * value) / fibonacciGrundy(most, most), text };
    },
    [most],
  );

  const options = range(1, cap + 1).map((take): Point => {
    const next = GAME.rules.apply({ heaps: [heap], cap }, { row: 0, take });
    const [x = 0] = next.heaps;
    return [x, Math.min(next.cap, x)];
  });
  const values = sort(new Set(options.map(([x, y]) => fibonacciGrundy(x, y))));

  return (
    <Frame
      goal={t("values.goal")}
      status={t.rich(cap === heap ? "values.whole" : "values.status", {
        heap,
        cap,
        values,
        value: fibonacciGrundy(heap, cap),
      })}
      menu={<TriangleDownloads most={most} cap={cap} />}
      controls={
        <Switch
          label={t("values.to")}
          options={SIZES.map((value) => ({ value, label: value }))}
          value={size}
          onChange={setSize}
        />
      }
    >
      <Grid
        label={t("values.map")}
        x={{ label: t("values.x"), least: 1, most }}
        y={{ label: t("values.y"), least: 1, most }}
        cursor={[heap, cap]}
        onCursor={([x, y]) => setCursor({ heap: x, reach: Math.min(x, y) })}
      >
        <Cells markAt={markAt} />
        <Squares cells={options.filter(([x]) => x > 0)} half={0.48} stroke="ink" width={1.75} />
      </Grid>
    </Frame>
  );
}
