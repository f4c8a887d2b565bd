import { range } from "d3-array";
import { type ReactElement, useCallback } from "react";
import { wholeField } from "@/solver/input/fields";
import { CHECKED_CASH, cashZone } from "@/solver/games/cash/theorem";
import { leastPurse, placeOf, staircaseOf } from "@/solver/games/cash/staircase";
import { input } from "@/state/notebook";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { LongStatus } from "@/kit/frame/LongStatus";
import { useField, useFields } from "@/kit/frame/use-field";
import { Grid } from "@/kit/plot/Grid";
import { Cells } from "@/kit/plot/cells";
import { Dots } from "@/kit/plot/marks";
import type { Point } from "@/kit/plot/scales";
import { FAMILY, FOURTEEN, outcomeAt } from "./game";
import { useText } from "./text";
import { Borders, staircaseBorder } from "./Zones";

const HEAPS = { least: FOURTEEN, most: CHECKED_CASH.heap };
/** Counted from the map's top right cell, so that the cursor stays by the steps as the heap slides. */
const CURSOR = {
  across: input(wholeField(0, HEAPS.most), 4),
  down: input(wholeField(0, HEAPS.most), 9),
};

/** The staircase zone close up: its steps, its equal purses, and how far a cell is from the corner. */
export function Stairs(): ReactElement {
  const t = useText();
  const [n, setN] = useField("n", wholeField(HEAPS.least, HEAPS.most), 56);
  const [{ across, down }, setCursor] = useFields(CURSOR);
  const markAt = useCallback((d: number, e: number) => ({ outcome: outcomeAt(n, d, e) }), [n]);
  const { right, bottom, top } = staircaseOf(FAMILY, n);
  const [least, most] = [bottom - 1.5, right + 1.5];
  const purses = range(least, most + 1);
  const wins = purses.filter((purse) => outcomeAt(n, purse, purse) === "N");
  const [d, e] = [Math.max(least, most - across), Math.max(least, most - down)];
  const zone = cashZone(FAMILY, n, [d, e]);
  const steps = range(bottom + 0.5, top).flatMap((line) =>
    [-0.5, 0.5].map((half): Point => [(leastPurse(FAMILY, n, line) ?? most) - 0.5, line + half]),
  );
  const rightwards = [d + 0.5, right].map((x): Point => [x, e]);
  const upwards = [e + 0.5, top].map((y): Point => [d, y]);
  const equal = purses.map((purse): Point => [purse, purse]);
  return (
    <Frame
      goal={t.rich("stairs.goal")}
      controls={<Slider label={t("sticks")} range={HEAPS} value={n} onChange={setN} />}
      status={
        <LongStatus lines={[2, 5]}>
          {t.rich(`map.${outcomeAt(n, d, e)}`, { n, d, e })}{" "}
          {zone === "staircase" ? t("stairs.place", placeOf(FAMILY, n, d, e)) : t(`in.${zone}`)}{" "}
          {t.rich(wins.length > 0 ? "stairs.some" : "stairs.none", { n, wins })}
        </LongStatus>
      }
    >
      <Grid
        label={t("map.label", { n })}
        x={{ label: t("axis.d"), least, most }}
        y={{ label: t("axis.e"), least, most }}
        // The map keeps one size, however many cells it holds.
        cell="6rem"
        tallest="22rem"
        cursor={[d, e]}
        onCursor={([x, y]) => setCursor({ across: most - x, down: most - y })}
      >
        <Cells markAt={markAt} />
        <Borders lines={[staircaseBorder(n)]} />
        <Borders lines={[steps]} stroke="win" />
        {zone === "staircase" && <Borders lines={[rightwards, upwards]} stroke="touch" />}
        <Dots points={equal} stroke="card" strokeWidth={44 / purses.length} />
        <Dots points={equal} strokeWidth={28 / purses.length} />
      </Grid>
    </Frame>
  );
}
