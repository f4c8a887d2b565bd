import { sum } from "d3-array";
import type { ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { Switch } from "@/kit/controls/Switch";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { BarList } from "@/kit/plot/BarList";
import { DIGITS } from "./survey";
import { useText } from "./text";

const POWERS = { 2: "10²", 3: "10³", 4: "10⁴", 5: "10⁵", 6: "10⁶" };
const powerField = wholeField(2, 6);
const FAVOURITES = [0, 2, 5, 7];

/** The cold heaps, sorted by their last digit. */
export function Digits(): ReactElement {
  const t = useText();
  const [power, setPower] = useField("power", powerField, 6);
  const to = 10 ** power;
  const counts = DIGITS.find((tally) => tally.to === to)?.counts ?? [];
  const favoured = sum(FAVOURITES, (digit) => counts[digit]);

  return (
    <Frame
      goal={t("digits.goal")}
      status={t.rich("digits.status", { to, cold: sum(counts), favoured, sixes: counts[6] ?? 0 })}
      controls={
        <Switch
          label={t("upTo")}
          options={Object.entries(POWERS).map(([value, label]) => ({ value, label }))}
          value={String(power)}
          onChange={(value) => setPower(Number(value))}
        />
      }
    >
      <BarList bars={counts.map((value, digit) => ({ name: `…${digit}`, value, tone: "lose" }))} />
    </Frame>
  );
}
