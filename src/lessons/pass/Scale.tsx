import type { ReactElement } from "react";
import { choiceField } from "@/solver/input/fields";
import { Switch } from "@/kit/controls/Switch";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Svg } from "@/kit/plot/layers";
import { RowsMap } from "./RowsMap";
import { Sheet } from "./Sheet";
import { useText } from "./text";

const LEVELS = ["20", "40", "80"] as const;
/** The view is this many times as wide as row 3 is long. */
const WIDTH = 3;

/** Sheets with the pass, each with every length twice that of the one before. */
export function Scale(): ReactElement {
  const t = useText();
  const [level, setLevel] = useField("level", choiceField(LEVELS), "20");
  useGoal(level !== "20");
  const most = WIDTH * Number(level);
  return (
    <Frame
      goal={t.rich("sheets.goal", { level })}
      controls={
        <Switch
          label={t("sheets.level")}
          options={LEVELS.map((value) => ({ value, label: value }))}
          value={level}
          onChange={setLevel}
        />
      }
      status={t("scale.status", { most })}
    >
      <RowsMap label={t("sheets.map.on")} most={most} boxed>
        <Svg>
          <Sheet level={Number(level)} most={most} passLeft />
        </Svg>
      </RowsMap>
    </Frame>
  );
}
