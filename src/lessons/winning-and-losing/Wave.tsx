import { least } from "d3-array";
import { type ReactElement, memo } from "react";
import { flagField } from "@/solver/input/fields";
import { RowsPicture } from "@/kit/boards/RowsBoard";
import { Button } from "@/kit/controls/Button";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { useGlide } from "@/kit/steps/use-glide";
import { Drawing } from "./Drawing";
import { namedField } from "./graph-fields";
import { WIDTH, distance } from "./geometry";
import { PUZZLE } from "./positions";
import { useText } from "./text";
import { type Cell, cells, neighbour, wave } from "./wave-layout";
import styles from "./Wave.module.css";

const cellField = namedField(cells, ({ heaps }) => heaps.join(","));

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
  const front = useGlide(run ? wave.levels.length : 0, 4000, run ? 200 : 20);
  return wave.levels.map((level, sticks) => (
    <Level key={sticks} level={level} reached={sticks < front} />
  ));
}

/** The computer colours the whole puzzle from the end, and keeps its answer face down. */
export function Wave(): ReactElement {
  const t = useText();
  const [run, setRun] = useField("run", flagField, false);
  const [at, setAt] = useField("at", cellField, undefined);
  useGoal(run, () => setRun(true));
  const cursor = at ?? cells.at(-1);
  const heaps = cursor?.heaps ?? PUZZLE.heaps;
  const hidden = cells.filter(({ outcome }) => outcome === undefined).length;
  const values = { heaps, count: cells.length, shown: cells.length - hidden };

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
      <Drawing
        layout={wave}
        label={t("wave.label", values)}
        aside={
          <div className={styles.board}>
            <RowsPicture heaps={heaps} slots={PUZZLE.heaps} small />
          </div>
        }
        cursor={{
          onPoint: (point) => setAt(least(cells, (cell) => distance(cell, point))),
          keys: { step: (across, down) => setAt(cursor && neighbour(cursor, across, down)) },
        }}
      >
        <Levels run={run} />
        <g className={styles.label}>
          <text x={WIDTH / 2 + 14} y={16}>
            {t("wave.start")}
          </text>
          <text x={WIDTH / 2 + 14} y={wave.height - 10}>
            {t("wave.end")}
          </text>
        </g>
        {cursor && (
          <circle
            cx={cursor.x}
            cy={cursor.y}
            r={8}
            fill="none"
            stroke="var(--ink)"
            strokeWidth={2}
          />
        )}
      </Drawing>
    </Frame>
  );
}
