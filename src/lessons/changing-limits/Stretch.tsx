import type { ReactElement } from "react";
import { losingRuns } from "@/solver/games/turn-cap/runs";
import { wholeField } from "@/solver/input/fields";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { LongStatus } from "@/kit/frame/LongStatus";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Ladder, bandsWithin } from "./Ladder";
import { useText } from "./text";

export const TURNS = 6;
export const LAST_HEAP = 40;

/** The cap grows by a whole number of these parts of a stick in each turn. */
const PARTS = 4;
const MOST_PARTS = 2 * PARTS;
const FRACTIONS = ["", "¼", "½", "¾"];

/** A cap of 1, and a slider that makes it grow. */
export function Stretch(): ReactElement {
  const t = useText();
  const [parts, setParts] = useField("growth", wholeField(0, MOST_PARTS), 0);
  useGoal(parts >= PARTS);
  const cap = (turn: number): number => 1 + Math.floor((parts * (turn - 1)) / PARTS);
  const rows = losingRuns(cap, TURNS, LAST_HEAP + 1);
  const growth = `${Math.floor(parts / PARTS) || ""}${FRACTIONS[parts % PARTS] ?? ""}` || "0";
  const bands = bandsWithin(rows[0] ?? [], LAST_HEAP);
  return (
    <Frame
      goal={t.rich("stretch.goal")}
      status={
        <LongStatus>
          {parts === 0 ? t.rich("stretch.still") : t.rich("bands", { bands, last: LAST_HEAP })}
        </LongStatus>
      }
      controls={
        <Slider
          label={t("stretch.growth")}
          range={{ least: 0, most: MOST_PARTS }}
          value={parts}
          text={growth}
          onChange={setParts}
        />
      }
    >
      <Ladder rows={rows} cap={cap} last={LAST_HEAP} />
    </Frame>
  );
}
