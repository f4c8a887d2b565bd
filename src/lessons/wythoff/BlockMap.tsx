import { type ReactElement, useMemo } from "react";
import { safeOptions, safeSquares } from "@/solver/games/wythoff/sieve";
import { wholeField } from "@/solver/input/fields";
import { Plane, squareAt } from "@/kit/charts/Plane";
import { SheetDrawing } from "@/kit/charts/Sheet";
import { useCell } from "@/kit/charts/use-cell";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { named } from "@/games/wythoff/words";
import styles from "./Sky.module.css";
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
      <div className={styles.sky}>
        <Plane
          label={t("map.map")}
          axes={[t("axis.x"), t("axis.y")]}
          most={MOST}
          cursor={cursor}
          onCursor={setCursor}
        >
          <path
            d={`M0 ${-y}H${x}V0M${x} ${-y}l${-diagonal} ${diagonal}`}
            fill="none"
            stroke="var(--win-line)"
            strokeWidth={0.3}
          />
          <SheetDrawing most={MOST} losing={losing} />
          <path d={options.map((option) => squareAt(option, 1.1)).join("")} fill="var(--lose)" />
        </Plane>
      </div>
    </Frame>
  );
}
