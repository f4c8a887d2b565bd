import { range } from "d3-array";
import type { ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { Stick } from "@/kit/boards/Stick";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Path } from "@/kit/plot/Path";
import { Plot } from "@/kit/plot/Plot";
import { Label, Svg } from "@/kit/plot/layers";
import { rects, rules, segment } from "@/kit/plot/shapes";
import { useText } from "./text";

const [SHORT, LONG] = [5, 6];
const TOTAL = SHORT + LONG;
/** Lines right across the large square, this far from its corner. */
const ruled = (at: number[]): string =>
  rules(
    at,
    at.map((line) => -line),
    [0, 0, TOTAL, -TOTAL],
  );
/** The sticks stand on this line, beneath the squares. */
const FLOOR = -1.9;

/** A square on each of two rows, inside the square on all their sticks. */
export function Squares(): ReactElement {
  const t = useText();
  const [slid, setSlid] = useField("slid", wholeField(0, SHORT), 0);
  useGoal(slid > 0);
  const [short, long] = [SHORT - slid, LONG + slid];
  const rows = [
    { size: short, from: 0 },
    { size: long, from: short },
  ].filter(({ size }) => size > 0);

  return (
    <Frame
      goal={t("squares.goal", { short: SHORT, long: LONG })}
      controls={
        <Slider
          label={t("squares.slid")}
          range={{ least: 0, most: SHORT }}
          value={slid}
          onChange={setSlid}
        />
      }
      status={
        <>
          {t.rich("squares.status", {
            short,
            long,
            area: short ** 2 + long ** 2,
            most: TOTAL ** 2,
          })}{" "}
          {slid > 0 &&
            t("squares.change", { gained: long ** 2 - LONG ** 2, lost: SHORT ** 2 - short ** 2 })}
        </>
      }
    >
      <Plot
        label={t("squares.picture", { short, long })}
        x={{ domain: [0, TOTAL] }}
        y={{ domain: [FLOOR, TOTAL] }}
        width="19rem"
        vars={{ stick: "2.25rem" }}
      >
        <Svg>
          {rows.map(({ size, from }) => (
            <g key={from}>
              <Path fill="wood" d={rects([[from, -from, size, -size]])} />
              <Path
                stroke="faint"
                width={2}
                d={segment([from + 0.1, -FLOOR], [from + size - 0.1, -FLOOR])}
              />
            </g>
          ))}
          <Path stroke="ink" width={1} opacity={0.18} d={ruled(range(TOTAL + 1))} />
          <Path stroke="win-line" width={2} dashed d={ruled([SHORT])} />
        </Svg>
        {rows.map(({ size, from }) => (
          <Label key={from} at={[from + size / 2, from + size / 2]} look="wood" pad={[0, 1]}>
            {size ** 2}
          </Label>
        ))}
        {range(TOTAL).map((stick) => (
          <Label key={stick} at={[stick + 0.5, -1]}>
            <Stick seed={stick} />
          </Label>
        ))}
      </Plot>
    </Frame>
  );
}
