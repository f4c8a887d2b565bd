import type { ReactElement } from "react";
import { choiceField, wholeField } from "@/solver/input/fields";
import { deleteValue } from "@/solver/games/delete/theorem";
import { GridMap, type Mark } from "@/kit/charts/GridMap";
import { Switch } from "@/kit/controls/Switch";
import { Frame } from "@/kit/frame/Frame";
import { useField, useFields } from "@/kit/frame/use-field";
import { Carpet } from "./Carpet";
import { EmptyColumn } from "./EmptyColumn";
import styles from "./ValueMap.module.css";
import { useText } from "./text";

const SIDES = ["8", "16", "32", "64"] as const;
/** Past this side the cells are too small for their numbers. */
const NUMBERED = 16;
const FIRST = { x: 9, y: 3 };

function numbered(x: number, y: number): Mark {
  const text = deleteValue([x, y]);
  return text === 0 ? { text, outcome: "P" } : { text };
}

const bare = (): undefined => undefined;

/** The nested map of values, beside the binary digits of the cell under the cursor. */
export function ValueMap(): ReactElement {
  const t = useText();
  const [zoom, setZoom] = useField("side", choiceField(SIDES), "16", "setting");
  const [cursor, setCursor] = useFields({
    x: { field: wholeField(0, 63), initial: FIRST.x },
    y: { field: wholeField(0, 63), initial: FIRST.y },
  });
  const side = Number(zoom);
  const [x, y] = [Math.min(cursor.x, side - 1), Math.min(cursor.y, side - 1)];
  return (
    <Frame
      goal={t.rich("map.goal")}
      controls={
        <Switch
          label={t("map.side")}
          options={SIDES.map((value) => ({ value, label: value }))}
          value={zoom}
          onChange={setZoom}
        />
      }
      status={t.rich("map.cell", { x, y, value: deleteValue([x, y]) })}
    >
      <div className={styles.layout} data-bare={side > NUMBERED || undefined}>
        <GridMap
          label={t("map.title")}
          x={{ label: t("map.x"), most: side - 1 }}
          y={{ label: t("map.y"), most: side - 1 }}
          markAt={side > NUMBERED ? bare : numbered}
          cursor={{ x, y }}
          onCursor={setCursor}
          under={<Carpet across={side} up={side} />}
        />
        <EmptyColumn heaps={[x, y]} width={Math.log2(side) + 1} />
      </div>
    </Frame>
  );
}
