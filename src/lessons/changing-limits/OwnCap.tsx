import { range } from "d3-array";
import type { ReactElement } from "react";
import { turnLimit } from "@/solver/games/turn-cap/rules";
import { losingRuns } from "@/solver/games/turn-cap/runs";
import type { Field } from "@/solver/input/fields";
import { limitField } from "@/solver/input/limit";
import { Entry } from "@/kit/controls/Entry";
import { Switch } from "@/kit/controls/Switch";
import { Frame } from "@/kit/frame/Frame";
import { LongStatus } from "@/kit/frame/LongStatus";
import { useField } from "@/kit/frame/use-field";
import { Ladder, bandsWithin } from "./Ladder";
import { LAST_HEAP, TURNS } from "./Stretch";
import { useText } from "./text";

const PRESETS = Object.entries({
  "3": "3",
  k: "k",
  "2k": "2k",
  "k*k": "k²",
  "min(k,4)": "min(k, 4)",
});

/** The caps of every turn that the drawing depends on. */
function capsOf(limit: string): number[] {
  return range(1, TURNS + LAST_HEAP + 2).map((turn) => turnLimit(limit)(turn));
}

const capField: Field<string> = {
  read(raw) {
    const limit = limitField("k").read(raw);
    capsOf(limit);
    return limit;
  },
  write: String,
};

/** The losing heaps under any cap that the reader can write. */
export function OwnCap(): ReactElement {
  const t = useText();
  const [limit, setLimit] = useField("limit", capField, "3");
  const cap = turnLimit(limit);
  const rows = losingRuns(cap, TURNS, LAST_HEAP + 1);
  const caps = capsOf(limit);
  const stops = caps.indexOf(0) + 1;
  const falls = caps.findIndex((now, index) => now < (caps[index - 1] ?? 0)) + 1;
  return (
    <Frame
      goal={t.rich("caps.goal", { limit })}
      status={
        <LongStatus>
          {t.rich("bands", { bands: bandsWithin(rows[0] ?? [], LAST_HEAP), last: LAST_HEAP })}{" "}
          {stops > 0
            ? t("caps.stops", { turn: stops })
            : falls > 0 && t("caps.falls", { turn: falls })}
        </LongStatus>
      }
      controls={
        <>
          <Switch
            label={t("caps.presets")}
            options={PRESETS.map(([value, label]) => ({ value, label }))}
            value={limit}
            onChange={setLimit}
          />
          <Entry
            label={t("caps.own")}
            field={capField}
            text={limit}
            size={14}
            action={t("caps.draw")}
            onEnter={setLimit}
          />
        </>
      }
    >
      <Ladder rows={rows} cap={cap} last={LAST_HEAP} />
    </Frame>
  );
}
