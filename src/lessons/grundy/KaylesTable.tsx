import { range } from "d3-array";
import type { ReactElement } from "react";
import { choiceField } from "@/solver/input/fields";
import { Switch } from "@/kit/controls/Switch";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { cssVars } from "@/kit/layout/Box";
import styles from "./KaylesTable.module.css";
import { kaylesValue } from "./games";
import { notebook } from "./notebook";
import { useText } from "./text";

const WIDTHS = ["9", "10", "11", "12", "13"] as const;
const LINES = 9;

/** The values of Kayles, folded at a width that the reader picks. */
export function KaylesTable(): ReactElement {
  const t = useText();
  const [picked, pick] = useField("width", choiceField(WIDTHS), "10");
  const width = Number(picked);
  const heaps = range(width * LINES);
  const misfits = heaps.filter((heap) => kaylesValue(heap) !== kaylesValue(heap + width));
  const last = misfits.at(-1) ?? 0;
  const settles = last < heaps.length - 2 * width;
  useGoal(settles, () =>
    pick(WIDTHS.find((each) => Number(each) === notebook.value("period")) ?? picked),
  );

  return (
    <Frame
      goal={t.rich("fold.goal")}
      status={t.rich(settles ? "fold.settles" : "fold.misfits", {
        width,
        count: misfits.length,
        lit: heaps.length - misfits.length,
        total: heaps.length,
        last,
      })}
      controls={
        <Switch
          label={t("fold.width")}
          options={WIDTHS.map((value) => ({ value, label: value }))}
          value={picked}
          onChange={pick}
        />
      }
    >
      <div
        className={styles.table}
        style={cssVars({ x: width, y: LINES })}
        role="img"
        aria-label={t("fold.values", { values: heaps.map(kaylesValue) })}
      >
        {range(LINES).map((line) => (
          <small key={line} style={cssVars({ x: -1, y: line })}>
            {line * width}
          </small>
        ))}
        {heaps.map((heap) => (
          <span
            key={heap}
            style={cssVars({ x: heap % width, y: Math.floor(heap / width) })}
            data-lit={!misfits.includes(heap) || undefined}
          >
            {kaylesValue(heap)}
          </span>
        ))}
      </div>
    </Frame>
  );
}
