import { range } from "d3-array";
import type { CSSProperties, ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { threeStackBounds } from "@/solver/games/building/theorem";
import { Slider } from "@/kit/controls/Slider";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import StacksMatch from "@/games/building/Match";
import { useMatch } from "@/match/use-match";
import { MOST, emptyStacks, game } from "./game";
import styles from "./Limits.module.css";
import { useText } from "./text";

const HALF = { least: 4, most: MOST.tokens / 2 };

/** The three stacks on their sides, against the two limits that a nim-sum of 0 must keep. */
function Gauge({ heaps, total }: { heaps: readonly number[]; total: number }): ReactElement {
  const t = useText();
  const bounds = threeStackBounds(total);
  const cells = Math.max(bounds.half + 3, ...heaps);
  const limits = [
    { name: "half", holds: Math.max(...heaps) <= bounds.half },
    { name: "spare", holds: Math.min(...heaps) <= bounds.spare },
  ] as const;
  return (
    <div className={styles.limits}>
      <div className={styles.gauge} style={{ "--cells": cells } as CSSProperties} aria-hidden>
        {heaps.flatMap((heap, row) =>
          range(cells).map((at) => (
            <i
              key={`${row} ${at}`}
              style={{ gridRow: row + 2, gridColumn: at + 1 }}
              data-filled={at < heap || undefined}
              data-over={
                at >= bounds.half || (at === bounds.spare && !limits[1].holds) || undefined
              }
            />
          )),
        )}
        {limits.map(({ name }) => (
          <span key={name} className={styles.fence} style={{ gridColumn: bounds[name] + 1 }}>
            {t(`limits.${name}Mark`, bounds)}
          </span>
        ))}
      </div>
      {limits.map(({ name, holds }) => (
        <p key={name}>
          {t(`limits.${name}`, bounds)}{" "}
          <b data-holds={holds || undefined}>{t(holds ? "limits.holds" : "limits.broken")}</b>
        </p>
      ))}
    </div>
  );
}

/** The spoiler's half of the three-stack proof, to be played. */
export function Limits(): ReactElement {
  const t = useText();
  const [half, setHalf] = useField("h", wholeField(HALF.least, HALF.most), 5, "setup");
  const match = useMatch(game, emptyStacks(2 * half, 3));
  // The limits bind only the building, so the gauge keeps the stacks as they were built.
  const built = match.turns[2 * half - 1]?.after ?? match.position;
  useGoal(built.toPlace === 0);
  return (
    <StacksMatch
      match={match}
      controls={<Slider label={t("limits.size")} range={HALF} value={half} onChange={setHalf} />}
      beside={() => <Gauge heaps={built.heaps} total={2 * half} />}
    />
  );
}
