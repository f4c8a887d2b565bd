import type { ReactElement } from "react";
import { choiceField, wholeField } from "@/solver/input/fields";
import { useCell } from "@/kit/charts/use-cell";
import { Slider } from "@/kit/controls/Slider";
import { Switch } from "@/kit/controls/Switch";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Svg } from "@/kit/plot/layers";
import { RowsMap } from "./RowsMap";
import { Sheet } from "./Sheet";
import styles from "./Sheets.module.css";
import { thirdsUpTo } from "./game";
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
  const third = thirdsUpTo(MOST, state === "on")(...cursor);
  const kind = third === level ? "P" : third < level ? "shaded" : "blank";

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
      <RowsMap
        label={t(`sheets.map.${state}`)}
        most={MOST}
        tallest="32rem"
        boxed
        cursor={cursor}
        onCursor={setCursor}
      >
        <Svg>
          <Sheet level={level} most={MOST} passLeft={false} />
        </Svg>
        {state === "on" && (
          <Svg className={styles.dissolved}>
            <Sheet level={level} most={MOST} passLeft />
          </Svg>
        )}
      </RowsMap>
    </Frame>
  );
}
