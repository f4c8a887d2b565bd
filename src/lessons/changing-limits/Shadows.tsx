import type { ReactElement } from "react";
import { losingRuns } from "@/solver/games/turn-cap/runs";
import { wholeField } from "@/solver/input/fields";
import { Frame } from "@/kit/frame/Frame";
import { LongStatus } from "@/kit/frame/LongStatus";
import { useFields } from "@/kit/frame/use-field";
import { useLive } from "@/kit/frame/use-live";
import { Ladder } from "./Ladder";
import styles from "./Shadows.module.css";
import { CAPPED, bandName, capped } from "./games";
import { useText } from "./text";

const LAST = 24;
const TURNS = 4;
const cap = (turn: number): number => turn;
const ROWS = losingRuns(cap, TURNS + 1, 2 * LAST);

/** Half the height of a band, in rows. */
const HALF = 0.185;

const STEPS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The outline that joins the heaps a to b of one turn to the heaps c to d of the next. */
function between(turn: number, [a, b, c, d]: readonly [number, number, number, number]): string {
  const [top, bottom] = [turn - 0.5, turn + 0.5];
  return `M${a} ${top - HALF}H${b + 1}V${top + HALF}L${d + 1} ${bottom - HALF}V${bottom + HALF}H${c}V${bottom - HALF}L${a} ${top + HALF}z`;
}

const SHADOWS = ROWS.slice(1)
  .flatMap((runs, row) =>
    runs.map(({ least, most }) => between(row + 1, [least + 1, most + cap(row + 1), least, most])),
  )
  .join("");

/** Each band, joined to the heaps of the turn before that can move into it. */
export function Shadows(): ReactElement {
  const t = useText();
  const live = useLive();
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
      <div
        className={styles.sheet}
        role="application"
        aria-label={t("shadows.keys")}
        tabIndex={live ? 0 : undefined}
        onKeyDown={(event) => {
          const step = STEPS[event.key];
          if (step === undefined || event.altKey || event.metaKey) return;
          event.preventDefault();
          moveTo(heap + step[0], turn + step[1]);
        }}
      >
        <Ladder
          rows={ROWS}
          cap={cap}
          last={LAST}
          onPoint={moveTo}
          under={<path className={styles.shadow} d={SHADOWS} />}
          over={
            <path
              className={styles.reach}
              d={between(turn, [heap, heap, reach.least, reach.most])}
            />
          }
        />
      </div>
    </Frame>
  );
}
