import { least } from "d3-array";
import { type MouseEvent, type ReactElement, memo } from "react";
import { type Field, flagField } from "@/solver/input/fields";
import { Refusal, excerpt } from "@/solver/refusal";
import { RowsPicture } from "@/kit/boards/RowsBoard";
import { Button } from "@/kit/controls/Button";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { WIDTH, distance } from "./geometry";
import { neighbour } from "./graph-layout";
import { PUZZLE } from "./positions";
import { Sheet } from "./Sheet";
import { useText } from "./text";
import { useGlide } from "./use-glide";
import { type Cell, cells, wave } from "./wave-layout";
import styles from "./Wave.module.css";

const cellField: Field<Cell | undefined> = {
  read(raw) {
    const cell = cells.find(({ heaps }) => heaps.join(",") === raw);
    if (cell === undefined) throw new Refusal("unreadable", { text: excerpt(raw) });
    return cell;
  },
  write: (cell) => cell?.heaps.join(",") ?? "",
};

const Level = memo(function Level(props: { level: readonly Cell[]; reached: boolean }) {
  return props.level.map(({ x, y, outcome }, index) => (
    <rect
      key={index}
      className={styles.cell}
      x={(x - 4.5).toFixed(1)}
      y={y - 4.5}
      width={9}
      height={9}
      rx={props.reached && outcome ? (outcome === "N" ? 4.5 : 0.5) : 2.5}
      data-face={props.reached ? (outcome ?? "down") : undefined}
    />
  ));
});

function Levels({ run }: { run: boolean }): ReactElement[] {
  const front = useGlide(run ? wave.levels.length : 0, run ? 200 : 20, 4000);
  return wave.levels.map((level, sticks) => (
    <Level key={sticks} level={level} reached={sticks < front} />
  ));
}

/** The computer colours the whole puzzle from the end, and keeps its answer face down. */
export function Wave(): ReactElement {
  const t = useText();
  const [run, setRun] = useField("run", flagField, false);
  const [at, setAt] = useField("at", cellField, undefined);
  useGoal(run);
  const cursor = at ?? cells.at(-1);
  const heaps = cursor?.heaps ?? PUZZLE.heaps;
  const hidden = cells.filter(({ outcome }) => outcome === undefined).length;
  const values = { heaps, count: cells.length, shown: cells.length - hidden };

  const point = (event: MouseEvent): void => {
    // A click made by the keyboard points at nothing.
    if (event.detail === 0) return;
    const { left, top, width } = event.currentTarget.getBoundingClientRect();
    const unit = width / WIDTH;
    const touched = { x: (event.clientX - left) / unit, y: (event.clientY - top) / unit };
    setAt(least(cells, (cell) => distance(cell, touched)));
  };

  return (
    <Frame
      goal={t.rich("wave.goal")}
      status={
        at
          ? t.rich(`wave.${run ? (at.outcome ?? "down") : "blank"}`, values)
          : t.rich(run ? "wave.done" : "wave.ready", values)
      }
      actions={
        <Button kind="primary" inactive={run} onClick={() => setRun(true)}>
          {t("wave.run")}
        </Button>
      }
    >
      <Sheet
        height={wave.height}
        label={t("wave.label", values)}
        aside={
          <div className={styles.board}>
            <RowsPicture heaps={heaps} slots={PUZZLE.heaps} small />
          </div>
        }
        over={
          <button
            type="button"
            className={styles.surface}
            aria-label={t("wave.explore")}
            onClick={point}
            onKeyDown={(event) => {
              const next = cursor && neighbour(cells, cursor, event.key);
              if (next === undefined) return;
              event.preventDefault();
              setAt(next);
            }}
          />
        }
      >
        <Levels run={run} />
        <g className={styles.labels}>
          <text x={WIDTH / 2 + 14} y={16}>
            {t("wave.start")}
          </text>
          <text x={WIDTH / 2 + 14} y={wave.height - 10}>
            {t("wave.end")}
          </text>
        </g>
        {cursor && <circle className={styles.cursor} cx={cursor.x} cy={cursor.y} r={8} />}
      </Sheet>
    </Frame>
  );
}
