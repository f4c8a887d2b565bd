import type { ReactElement } from "react";
import { choiceField } from "@/solver/input/fields";
import { deleteValue } from "@/solver/games/delete/theorem";
import { useCell } from "@/kit/charts/use-cell";
import { Switch } from "@/kit/controls/Switch";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { Beside, Cluster } from "@/kit/layout/layout";
import { Grid } from "@/kit/plot/Grid";
import { type CellMark, Cells } from "@/kit/plot/cells";
import { Svg } from "@/kit/plot/layers";
import { Carpet } from "./Carpet";
import { EmptyColumn } from "./EmptyColumn";
import { useText } from "./text";

const SIDES = ["8", "16", "32", "64"] as const;
/** Past this side the cells are too small for their numbers. */
const NUMBERED = 16;

function numbered(x: number, y: number): CellMark {
  const text = deleteValue([x, y]);
  return text === 0 ? { text, outcome: "P" } : { text };
}

/** The nested map of values, beside the binary digits of the cell under the cursor. */
export function ValueMap(): ReactElement {
  const t = useText();
  const [zoom, setZoom] = useField("side", choiceField(SIDES), "16", "setting");
  const side = Number(zoom);
  const [[x, y], setCursor] = useCell([9, 3], side - 1, 63);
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
      <Beside widths={["29rem", "18rem"]}>
        <Grid
          label={t("map.title")}
          x={{ label: t("map.x"), most: side - 1 }}
          y={{ label: t("map.y"), most: side - 1 }}
          cell="4rem"
          tallest="27rem"
          vars={{ "gutter-y": "1rem" }}
          cursor={[x, y]}
          onCursor={setCursor}
        >
          <Svg>
            <Carpet across={side} up={side} bare={side > NUMBERED} />
          </Svg>
          {side <= NUMBERED && <Cells markAt={numbered} />}
        </Grid>
        <Cluster>
          <EmptyColumn heaps={[x, y]} width={Math.log2(side) + 1} />
        </Cluster>
      </Beside>
    </Frame>
  );
}
