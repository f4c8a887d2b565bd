import { type ReactElement, useMemo } from "react";
import { safeOptions, safeSquares } from "@/solver/games/wythoff/sieve";
import { wholeField } from "@/solver/input/fields";
import { useCell } from "@/kit/charts/use-cell";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Grid } from "@/kit/plot/Grid";
import { Runs, Squares } from "@/kit/plot/cells";
import { Line } from "@/kit/plot/marks";
import { named } from "@/games/wythoff/words";
import { useText } from "./text";

const BLOCKS = { least: 0, most: 24 };
const MOST = 99;

/** The losing squares as the number of blocks grows. */
export function BlockMap(): ReactElement {
  const t = useText();
  const [blocks, setBlocks] = useField("blocks", wholeField(BLOCKS.least, BLOCKS.most), 0);
  const [cursor, setCursor] = useCell([62, 78], MOST);
  // The text that waits for this tells of two blocks as well as one.
  useGoal(blocks > 1);
  const losing = useMemo(() => safeSquares(MOST, blocks, "normal"), [blocks]);
  const options = safeOptions(cursor, blocks, "normal");
  const [x, y] = cursor;
  const diagonal = Math.min(x, y);

  return (
    <Frame
      goal={t.rich("map.goal", { blocks })}
      controls={
        <Slider label={t("map.blocks")} range={BLOCKS} value={blocks} onChange={setBlocks} />
      }
      status={t.rich(`map.${losing(...cursor) ? "P" : "N"}${blocks > 0 ? "" : ".plain"}`, {
        square: named(cursor),
        count: options.length,
        blocks,
      })}
    >
      <Grid
        label={t("map.map")}
        x={{ label: t("axis.x"), most: MOST }}
        y={{ label: t("axis.y"), most: MOST }}
        boxed
        cursor={cursor}
        onCursor={setCursor}
      >
        <Line points={[[0, y], cursor, [x, 0]]} stroke="win-line" />
        <Line points={[cursor, [x - diagonal, y - diagonal]]} stroke="win-line" />
        <Runs test={losing} />
        <Squares cells={options} half={1.1} fill="lose" />
      </Grid>
    </Frame>
  );
}
