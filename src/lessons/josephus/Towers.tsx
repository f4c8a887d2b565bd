import { range } from "d3-array";
import type { ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { windowOf } from "@/solver/games/josephus/window";
import { underHalfValue } from "@/solver/games/maximum/theorem";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Token } from "@/kit/layout/layout";
import { Grid } from "@/kit/plot/Grid";
import { Label } from "@/kit/plot/layers";
import { MOST_STONES } from "./game";
import { useText } from "./text";

const FIRST = 12;
const NUMBERS = range(1, windowOf(MOST_STONES).most + 1);
const TOWERS = [...new Set(NUMBERS.map(underHalfValue))].map((value) =>
  NUMBERS.filter((number) => underHalfValue(number) === value),
);

/** The numbers stacked by their odd parts. A window lights one floor of each tower that it reaches. */
export function Towers(): ReactElement {
  const t = useText();
  const [x, setX] = useField("x", wholeField(0, MOST_STONES), FIRST);
  useGoal(x !== FIRST);
  const { least, most } = windowOf(x);
  const lit = range(least, most + 1);
  const towers = new Set(lit.map(underHalfValue)).size;
  const status = t("window.status", { least, most, count: lit.length, towers });
  return (
    <Frame
      goal={t("window.goal")}
      controls={
        <Slider
          label={t("stones")}
          range={{ least: 0, most: MOST_STONES }}
          value={x}
          onChange={setX}
        />
      }
      status={status}
    >
      <Grid
        label={status}
        x={{ label: t("window.tower"), most: TOWERS.length - 1 }}
        y={{ most: Math.floor(Math.log2(NUMBERS.length)), ticks: undefined }}
        cell="2.375rem"
      >
        {TOWERS.flatMap((floors, value) =>
          floors.map((number, floor) => (
            <Label key={number} at={[value, floor]}>
              <Token look={lit.includes(number) ? "wood" : "wash"}>{number}</Token>
            </Label>
          )),
        )}
      </Grid>
    </Frame>
  );
}
