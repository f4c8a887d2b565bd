import { range } from "d3-array";
import type { ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { alternatingSum } from "@/solver/games/scoring-nim/theorem";
import { points } from "@/text/points";
import { Stick } from "@/kit/boards/Stick";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { useFields } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import styles from "./Heights.module.css";
import { PUZZLE } from "./game";
import { useText } from "./text";

const HEAPS: readonly number[] = PUZZLE.heaps;
const TALLEST = Math.max(...HEAPS);
const ROWS = { least: 1, most: HEAPS.length };
const FIELDS = {
  row: { field: wholeField(ROWS.least, ROWS.most), initial: 1 },
  take: { field: wholeField(1, TALLEST), initial: 2 },
};

function Columns({ title, heaps }: { title: string; heaps: readonly number[] }): ReactElement {
  const t = useText();
  return (
    <div className={styles.board}>
      <p>{title}</p>
      <div className={styles.levels} aria-hidden="true">
        {range(TALLEST).map((level) => {
          const odd = heaps.filter((heap) => heap > level).length % 2 === 1;
          return (
            <div key={level} className={styles.level} data-odd={odd || undefined}>
              {heaps.map((heap, row) => (
                <span
                  key={row}
                  data-gone={(heap <= level && level < (HEAPS[row] ?? 0)) || undefined}
                >
                  {level < heap && <Stick seed={TALLEST * row + level} />}
                </span>
              ))}
              {t(odd ? "heights.odd" : "heights.even")}
            </div>
          );
        })}
      </div>
      <p>{t.rich("heights.count", { count: alternatingSum(heaps) })}</p>
    </div>
  );
}

/** The proof that greed is best without a bonus, run on any move from the puzzle. */
export function Heights(): ReactElement {
  const t = useText();
  const [{ row, take: wanted }, set] = useFields(FIELDS);
  const most = HEAPS[row - 1] ?? 1;
  const take = Math.min(wanted, most);
  const left = HEAPS.with(row - 1, most - take);
  const [before, after] = [alternatingSum(HEAPS), alternatingSum(left)];
  const values = { take, before, after, lead: points(take - after) };
  const reaches = take - after === before;
  useGoal(reaches);
  return (
    <Frame
      goal={t.rich("heights.goal", { heaps: HEAPS })}
      controls={
        <>
          <Slider
            label={t("heights.row")}
            range={ROWS}
            value={row}
            onChange={(to) => set({ row: to })}
          />
          <Slider
            label={t("heights.take")}
            range={{ least: 1, most }}
            value={take}
            onChange={(to) => set({ take: to })}
          />
        </>
      }
      status={t.rich(reaches ? "heights.reaches" : "heights.short", values)}
    >
      <div className={styles.boards}>
        <Columns title={t("heights.before", { heaps: HEAPS })} heaps={HEAPS} />
        <Columns title={t("heights.after", { heaps: left })} heaps={left} />
      </div>
    </Frame>
  );
}
