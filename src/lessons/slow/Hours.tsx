import type { ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { clocksOf } from "@/solver/games/moore/theorem";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Tiles } from "@/kit/layout/layout";
import { Clocks } from "./Clocks";
import { useText } from "./text";

const HOURS = { least: 2, most: 6 };

export const SPECIMENS = [
  [3, 5, 6, 7],
  [1, 4, 5, 5],
  [2, 4, 6, 6],
  [3, 4, 7, 7],
];

/** Four losing positions, and clocks whose number of hours the reader chooses. */
export function Hours(): ReactElement {
  const t = useText();
  const [hours, setHours] = useField("hours", wholeField(HOURS.least, HOURS.most), HOURS.most);
  const clocks = SPECIMENS.flatMap((heaps) => clocksOf(heaps, hours));
  const astray = clocks.filter(({ hour }) => hour > 0).length;
  useGoal(astray === 0);
  return (
    <Frame
      goal={t.rich("hours.goal")}
      controls={<Slider label={t("hours.label")} range={HOURS} value={hours} onChange={setHours} />}
      status={t.rich(astray === 0 ? "hours.found" : "hours.astray", { hours, astray })}
    >
      <Tiles columns={[4, 2]} gap={[4, 1]}>
        {SPECIMENS.map((heaps) => (
          <Clocks key={heaps.join()} heaps={heaps} hours={hours} compact />
        ))}
      </Tiles>
    </Frame>
  );
}
