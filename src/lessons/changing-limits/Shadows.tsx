import { curveLinearClosed } from "d3-shape";
import type { ReactElement } from "react";
import { losingRuns } from "@/solver/games/turn-cap/runs";
import type { Band } from "@/solver/games/turn-cap/theorem";
import { wholeField } from "@/solver/input/fields";
import { Frame } from "@/kit/frame/Frame";
import { LongStatus } from "@/kit/frame/LongStatus";
import { useFields } from "@/kit/frame/use-field";
import { Line } from "@/kit/plot/marks";
import type { Point } from "@/kit/plot/scales";
import { Ladder } from "./Ladder";
import styles from "./Ladder.module.css";
import { CAPPED, bandName, capped } from "./games";
import { useText } from "./text";

const LAST = 24;
const TURNS = 4;
const cap = (turn: number): number => turn;
const ROWS = losingRuns(cap, TURNS + 1, 2 * LAST);

/** Half the height of a band, in rows. */
const HALF = 0.185;

/** The outline that joins some heaps of one turn to some of the next. */
function between(turn: number, from: Band, to: Band): Point[] {
  const side = (end: keyof Band, out: number): Point[] =>
    [from, to].flatMap((band, later) =>
      [-HALF, HALF].map((edge): Point => [band[end] + out, turn + later + edge]),
    );
  return [...side("least", -0.5), ...side("most", 0.5).reverse()];
}

const SHADOWS = ROWS.slice(1).map((runs, row) =>
  runs.map((band) => {
    const from = { least: band.least + 1, most: band.most + cap(row + 1) };
    const points = between(row + 1, from, band);
    return <Line key={band.least} points={points} fill="win-tint" stroke={undefined} clip />;
  }),
);

/** Each band, joined to the heaps of the turn before that can move into it. */
export function Shadows(): ReactElement {
  const t = useText();
  const [{ heap, turn }, set] = useFields({
    heap: { field: wholeField(1, LAST), initial: 13 },
    turn: { field: wholeField(1, TURNS), initial: 3 },
  });
  const moveTo = (x: number, k: number): void =>
    set({ heap: Math.max(1, Math.min(LAST, x)), turn: Math.max(1, Math.min(TURNS, k)) });
  const reach = { least: Math.max(0, heap - cap(turn)), most: heap - 1 };
  const [move] = CAPPED.winningMoves(capped([heap], turn), 1);
  const values = { heap, turn, reach: bandName(reach) };

  return (
    <Frame
      goal={t.rich("shadows.goal")}
      status={
        <LongStatus>
          {move
            ? t.rich("shadows.N", { ...values, left: heap - move.take })
            : t.rich("shadows.P", values)}
        </LongStatus>
      }
    >
      <Ladder
        rows={ROWS}
        cap={cap}
        last={LAST}
        help={t("shadows.keys")}
        keys={{ step: (across, down) => moveTo(heap + across, turn + down) }}
        onPoint={([x, k]) => moveTo(Math.round(x), Math.round(k))}
        under={SHADOWS}
      >
        <Line
          className={styles.reach}
          points={between(turn, { least: heap, most: heap }, reach)}
          curve={curveLinearClosed}
          stroke="touch"
          width={2.5}
          fill="touch"
          fillOpacity={0.12}
        />
      </Ladder>
    </Frame>
  );
}
