import { type ReactElement, useMemo } from "react";
import { choiceField, wholeField } from "@/solver/input/fields";
import { Plane } from "@/kit/charts/Plane";
import { SheetDrawing } from "@/kit/charts/Sheet";
import { useCell } from "@/kit/charts/use-cell";
import { Slider } from "@/kit/controls/Slider";
import { Switch } from "@/kit/controls/Switch";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import styles from "./Sheets.module.css";
import { sheetOf } from "./game";
import { useText } from "./text";

const MOST = 127;
const LEVELS = { least: 1, most: 64 };
const STATES = ["off", "on"] as const;

/** One sheet of three-row Nim, and the switch that adds the pass. */
export function Sheets(): ReactElement {
  const t = useText();
  const [state, setState] = useField("pass", choiceField(STATES), "off");
  const [level, setLevel] = useField("level", wholeField(LEVELS.least, LEVELS.most), 43);
  const [cursor, setCursor] = useCell([20, 63], MOST);
  useGoal(state === "on");
  const plain = useMemo(() => sheetOf(level, MOST, false), [level]);
  const passed = useMemo(() => state === "on" && sheetOf(level, MOST, true), [level, state]);
  const { losing, shaded } = passed || plain;
  const kind = losing(...cursor) ? "P" : shaded?.(...cursor) ? "shaded" : "blank";

  return (
    <Frame
      goal={t.rich("sheets.goal", { level })}
      controls={
        <>
          <Switch
            label={t("sheets.pass")}
            options={STATES.map((value) => ({ value, label: t(`sheets.${value}`) }))}
            value={state}
            onChange={setState}
          />
          <Slider label={t("sheets.level")} range={LEVELS} value={level} onChange={setLevel} />
        </>
      }
      status={t.rich(`cell.${kind}`, { heaps: [...cursor, level] })}
    >
      <div className={styles.sheet}>
        <Plane
          label={t(`sheets.map.${state}`)}
          axes={[t("axis.x"), t("axis.y")]}
          most={MOST}
          cursor={cursor}
          onCursor={setCursor}
        >
          <SheetDrawing {...plain} />
          {passed && (
            <g className={styles.dissolved}>
              <rect
                x={-0.5}
                y={-MOST - 0.5}
                width={MOST + 1}
                height={MOST + 1}
                fill="var(--card)"
              />
              <SheetDrawing {...passed} />
            </g>
          )}
        </Plane>
      </div>
    </Frame>
  );
}
