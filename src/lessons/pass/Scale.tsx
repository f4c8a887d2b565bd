import { type ReactElement, useMemo } from "react";
import { choiceField } from "@/solver/input/fields";
import { Sheet } from "@/kit/charts/Sheet";
import { Switch } from "@/kit/controls/Switch";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { sheetOf } from "./game";
import { useText } from "./text";

const LEVELS = ["20", "40", "80"] as const;
/** The view is this many times as wide as row 3 is long. */
const WIDTH = 3;

/** Sheets with the pass, each with every length twice that of the one before. */
export function Scale(): ReactElement {
  const t = useText();
  const [level, setLevel] = useField("level", choiceField(LEVELS), "20");
  useGoal(level !== "20");
  const sheet = useMemo(() => sheetOf(Number(level), WIDTH * Number(level), true), [level]);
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
      status={t("scale.status", { most: sheet.most })}
    >
      <Sheet label={t("sheets.map.on")} axes={[t("axis.x"), t("axis.y")]} {...sheet} />
    </Frame>
  );
}
