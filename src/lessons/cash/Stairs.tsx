import { range } from "d3-array";
import { type ReactElement, useCallback } from "react";
import { wholeField } from "@/solver/input/fields";
import { CHECKED_CASH, cashZone } from "@/solver/games/cash/theorem";
import { leastPurse, placeOf, staircaseOf } from "@/solver/games/cash/staircase";
import { input } from "@/state/notebook";
import { GridMap } from "@/kit/charts/GridMap";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { LongStatus } from "@/kit/frame/LongStatus";
import { useField, useFields } from "@/kit/frame/use-field";
import { FAMILY, FOURTEEN, outcomeAt } from "./game";
import styles from "./Stairs.module.css";
import { useText } from "./text";
import zones from "./Zones.module.css";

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
  const { left, right, bottom, top } = staircaseOf(FAMILY, n);
  const [least, most] = [bottom - 1.5, right + 1.5];
  const purses = range(least, most + 1);
  const wins = purses.filter((purse) => outcomeAt(n, purse, purse) === "N");
  const [d, e] = [Math.max(least, most - across), Math.max(least, most - down)];
  const zone = cashZone(FAMILY, n, [d, e]);
  const steps = range(bottom + 0.5, top).map(
    (line) => `${(leastPurse(FAMILY, n, line) ?? most) - 0.5} ${0.5 - line}v-1`,
  );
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
      <div className={styles.closeUp}>
        <GridMap
          label={t("map.label", { n })}
          x={{ label: t("axis.d"), least, most }}
          y={{ label: t("axis.e"), least, most }}
          markAt={markAt}
          cursor={{ x: d, y: e }}
          onCursor={({ x, y }) => setCursor({ across: most - x, down: most - y })}
        >
          {[zones.casing, zones.border].map((line) => (
            <path key={line} className={line} d={`M${left} ${-bottom}H${right}V${-top}H${left}z`} />
          ))}
          {[zones.casing, styles.steps].map((line) => (
            <path key={line} className={line} d={`M${steps.join("L")}`} />
          ))}
          {zone === "staircase" &&
            [zones.casing, styles.distance].map((line) => (
              <path
                key={line}
                className={line}
                d={`M${d + 0.5} ${-e}H${right}M${d} ${-e - 0.5}V${-top}`}
              />
            ))}
          {purses.map((purse) => (
            <circle key={purse} className={styles.equal} cx={purse} cy={-purse} r={0.18} />
          ))}
        </GridMap>
      </div>
    </Frame>
  );
}
