import { type ReactElement, type ReactNode, useState } from "react";
import { type Square, reachable } from "@/solver/games/wythoff/sieve";
import { isAmong } from "@/solver/games/wythoff/turns";
import { wholeField } from "@/solver/input/fields";
import { Plane } from "@/kit/charts/Plane";
import { Button } from "@/kit/controls/Button";
import { Frame } from "@/kit/frame/Frame";
import { useResets } from "@/kit/frame/reset";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Queen } from "@/games/wythoff/Queen";
import { named } from "@/games/wythoff/words";
import { Sky } from "./Sky";
import styles from "./Sky.module.css";
import { mirrored, pairsWithin } from "./game";
import { useText } from "./text";

const MOST = 13;
const PAIRS = pairsWithin(MOST);

/** The reader finds each next losing square. A wrong one gets a queen, who shows her way out. */
export function Shadows(): ReactElement {
  const t = useText();
  const [count, setCount] = useField("found", wholeField(1, PAIRS.length), 1);
  const [cursor, setCursor] = useState<Square>();
  const moment = `${useResets()} ${count}`;
  const [tried, setTried] = useState<{ moment: string; square: Square }>();
  const [found, next] = [PAIRS.slice(0, count), PAIRS[count]];
  useGoal(next === undefined);

  const pick = (square: Square): void => {
    if (next && isAmong(mirrored([next]), square)) setCount(count + 1);
    else setTried({ moment, square });
  };
  const wrong = tried?.moment === moment ? tried.square : undefined;
  const known = mirrored(found);
  const [refuge] = wrong ? reachable(wrong, (x, y) => isAmong(known, [x, y])) : [];

  let status: ReactNode = t.rich(
    next ? (count > 1 ? "shadows.next" : "shadows.first") : "shadows.done",
    {
      square: named(found.at(-1) ?? []),
    },
  );
  if (wrong) {
    const why = refuge
      ? "shadows.shaded"
      : isAmong(known, wrong)
        ? "shadows.known"
        : "shadows.early";
    status = t.rich(why, { square: named(wrong), refuge: named(refuge ?? []) });
  }

  return (
    <Frame
      goal={t.rich("shadows.goal")}
      status={status}
      actions={
        <Button inactive={!next} onClick={() => setCount(count + 1)}>
          {t("shadows.show")}
        </Button>
      }
      undo={{ possible: count > 1, run: () => setCount(count - 1) }}
    >
      <div className={styles.sky}>
        <Plane
          label={t("shadows.map", { squares: found.map(named) })}
          axes={[t("axis.x"), t("axis.y")]}
          most={MOST}
          cursor={cursor ?? [0, 0]}
          quiet
          onCursor={setCursor}
          onPick={pick}
          overlay={
            <span className="visually-hidden" aria-live="polite">
              {cursor && named(cursor)}
            </span>
          }
        >
          <Sky most={MOST} pairs={found} casting />
          {wrong && refuge && (
            <path
              d={`M${wrong[0]} ${-wrong[1]}L${refuge[0]} ${-refuge[1]}`}
              stroke="var(--ink)"
              strokeWidth={0.08}
              strokeLinecap="round"
            />
          )}
          {wrong && (
            <g transform={`translate(${wrong[0]} ${-wrong[1]})`}>
              <Queen />
            </g>
          )}
        </Plane>
      </div>
    </Frame>
  );
}
