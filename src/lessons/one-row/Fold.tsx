import type { ReactElement } from "react";
import { alignment } from "@/solver/fold";
import { wholeField } from "@/solver/input/fields";
import { divide } from "@/solver/games/one-row/rounds";
import { Button } from "@/kit/controls/Button";
import { Frame } from "@/kit/frame/Frame";
import { LongStatus } from "@/kit/frame/LongStatus";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Box } from "@/kit/layout/Box";
import styles from "./Fold.module.css";
import { FoldEdge } from "./FoldEdge";
import { FoldedLine } from "./FoldedLine";
import { LIMIT, STICKS, isLosing, sizes } from "@/games/one-row/rows";
import { LOSING } from "./numbers";
import { useText } from "./text";

const WIDTHS = { least: 2, most: 9 };
/** The numbers run on past the coloured ones, to fill this many lines. */
const LINES = 6;
const PATTERN = sizes(1, STICKS).map((size) => isLosing(size));

/** The reader drags the edge of the folded number line until the losing sizes line up. */
export function Fold(): ReactElement {
  const t = useText();
  const [width, setWidth] = useField("width", wholeField(WIDTHS.least, WIDTHS.most), 6);
  const { columns, pure } = alignment(PATTERN, width);
  const single = columns.length === 1;
  const found = single && pure;
  useGoal(found, () => setWidth(divide(STICKS, LIMIT).size));

  const result = found ? "found" : pure ? "several" : single ? "mixed" : "scattered";
  return (
    <Frame
      goal={t.rich("fold.goal")}
      status={
        <LongStatus>{t.rich(`fold.${result}`, { width, columns: columns.length })}</LongStatus>
      }
      actions={
        <Button inactive={found} onClick={() => setWidth(divide(STICKS, LIMIT).size)}>
          {t("fold.show")}
        </Button>
      }
    >
      <FoldedLine
        most={STICKS}
        onTo={LINES * width}
        width={width}
        max={LIMIT}
        className={styles.fold}
      >
        <FoldEdge width={width} {...WIDTHS} onChange={setWidth} />
        {found &&
          LOSING.map((size, line) => (
            <Box key={size} className={styles.sum} vars={{ x: width, y: line }}>
              {t.rich("fold.sum", { sticks: size, ...divide(size, LIMIT) })}
            </Box>
          ))}
      </FoldedLine>
    </Frame>
  );
}
