import { type ReactElement, useCallback } from "react";
import type { PassRows } from "@/solver/games/pass/rules";
import { choiceField } from "@/solver/input/fields";
import { useCell } from "@/kit/charts/use-cell";
import { Switch } from "@/kit/controls/Switch";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { type CellMark, Cells } from "@/kit/plot/cells";
import { useWords } from "@/match/words";
import passWords from "@/games/pass/words";
import { RowsMap } from "./RowsMap";
import { PASSING, withPass } from "./game";
import { useText } from "./text";

const MOST = 10;
const EXTRAS = ["nothing", "stick", "pass"] as const;

function tableOf(extra: (typeof EXTRAS)[number], x: number, y: number): PassRows {
  if (extra === "pass") return withPass(x, y);
  return { heaps: extra === "stick" ? [x, y, 1] : [x, y], passLeft: false };
}

/** Two rows alone, beside a spare stick, and beside the pass. */
export function Pairs(): ReactElement {
  const t = useText();
  const words = useWords(passWords);
  const [extra, setExtra] = useField("extra", choiceField(EXTRAS), "nothing");
  const [[x, y], setCell] = useCell([0, 0], MOST);
  useGoal(extra === "pass");
  const markAt = useCallback(
    (x: number, y: number): CellMark => ({ outcome: PASSING.outcome(tableOf(extra, x, y)) }),
    [extra],
  );
  const position = tableOf(extra, x, y);
  const [move] = PASSING.winningMoves(position, 1);
  const { heaps } = position;

  return (
    <Frame
      goal={t.rich(`pairs.goal.${extra}`)}
      controls={
        <Switch
          label={t("pairs.extra")}
          options={EXTRAS.map((value) => ({ value, label: t(`pairs.${value}`) }))}
          value={extra}
          onChange={setExtra}
        />
      }
      status={
        move
          ? t.rich("cell.N", { heaps, move: words.move(move, position) })
          : t.rich("cell.P", { heaps })
      }
    >
      <RowsMap label={t("pairs.map")} most={MOST} cursor={[x, y]} onCursor={setCell}>
        <Cells markAt={markAt} />
      </RowsMap>
    </Frame>
  );
}
