import { range } from "d3-array";
import { type ReactElement, useCallback } from "react";
import { nimThird, passThirds } from "@/solver/games/pass/theorem";
import { useCell } from "@/kit/charts/use-cell";
import { Frame } from "@/kit/frame/Frame";
import { useGoal } from "@/kit/frame/use-goal";
import { type CellMark, Cells } from "@/kit/plot/cells";
import { useMoment } from "@/kit/steps/use-moment";
import { RowsMap } from "./RowsMap";
import { useText } from "./text";

const MOST = 9;
const OPENING = [2, 4] as const;

/** The table of third rows, with what each cell has to avoid. */
export function Thirds(): ReactElement {
  const t = useText();
  const [[x, y], setCell] = useCell(OPENING, MOST);
  const [touched, setTouched] = useMoment(OPENING, false);
  const picked = touched || x !== OPENING[0] || y !== OPENING[1];
  useGoal(picked);
  const markAt = useCallback(
    (atX: number, atY: number): CellMark => ({
      text: passThirds(MOST)(atX, atY),
      shade: (atX === x && atY < y) || (atY === y && atX < x) ? 0.8 : 0,
    }),
    [x, y],
  );
  const third = passThirds(MOST);
  const earlier = [...range(x).map((at) => third(at, y)), ...range(y).map((at) => third(x, at))];
  const used = [...new Set(earlier)].sort((a, b) => a - b);
  const explanation = x + y > 0 ? "thirds.cell" : "thirds.corner";

  return (
    <Frame
      goal={t.rich("thirds.goal")}
      status={t.rich(picked ? explanation : "thirds.ask", {
        x,
        y,
        used,
        sum: nimThird(x, y),
        third: third(x, y),
      })}
    >
      <RowsMap
        label={t("thirds.map")}
        most={MOST}
        cursor={[x, y]}
        onCursor={(cell) => {
          setTouched(true);
          setCell(cell);
        }}
      >
        <Cells markAt={markAt} />
      </RowsMap>
    </Frame>
  );
}
