import { type ReactElement, memo } from "react";
import { isShortcut } from "@/kit/controls/keys";
import { Frame } from "@/kit/frame/Frame";
import { useLive } from "@/kit/frame/use-live";
import styles from "./GameMap.module.css";
import { isLosing, sizes, winningTake } from "@/games/one-row/rows";
import { HIGHEST_LIMIT, MOST_STICKS } from "./numbers";
import { notebook } from "./notebook";
import { useText } from "./text";

/** The map comes in sheets, which lie side by side or, on a phone, one under another. */
const SHEET = 20;
const SHEET_STARTS = sizes(0, MOST_STICKS / SHEET - 1).map((sheet) => sheet * SHEET + 1);
const LIMITS = sizes(1, HIGHEST_LIMIT);
const TICKS = [0, 5, 10, 15];

const STEPS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

function choose(P: number, n: number): void {
  notebook.set("P", Math.min(MOST_STICKS, Math.max(1, P)));
  notebook.set("n", Math.min(HIGHEST_LIMIT, Math.max(1, n)));
}

const Marks = memo(function Marks({ first }: { first: number }) {
  const cells = LIMITS.flatMap((n) => sizes(first, first + SHEET - 1).map((P) => ({ P, n })));
  const path = (losing: boolean, shape: string): string =>
    cells
      .filter(({ P, n }) => isLosing(P, n) === losing)
      .map(({ P, n }) => `M${P} ${n}${shape}`)
      .join("");
  return (
    <>
      <path className={styles.losing} d={path(true, "m.1.1h.8v.8h-.8z")} />
      <path className={styles.winning} d={path(false, "m.3.5a.2.2 0 0 0 .4 0a.2.2 0 0 0-.4 0")} />
    </>
  );
});

/** Every row and limit at once. The cursor is the lesson's own P and n. */
export function GameMap({ P, n }: { P: number; n: number }): ReactElement {
  const t = useText();
  const live = useLive();
  const take = winningTake(P, n);
  return (
    <Frame
      goal={t.rich("map.goal")}
      status={t.rich(take > 0 ? "map.winning" : "map.losing", { P, n, take })}
    >
      <div
        className={styles.map}
        role="slider"
        tabIndex={live ? 0 : undefined}
        aria-label={t("map.title")}
        aria-valuemin={1}
        aria-valuemax={MOST_STICKS}
        aria-valuenow={P}
        aria-valuetext={t("map.cursor", { P, n })}
        onKeyDown={(event) => {
          const step = STEPS[event.key];
          if (step === undefined || isShortcut(event)) return;
          event.preventDefault();
          choose(P + step[0], n + step[1]);
        }}
      >
        {SHEET_STARTS.map((first) => (
          <div key={first} className={styles.sheet}>
            <span className={styles.limits}>
              {LIMITS.map((limit) => (
                <span key={limit}>{limit === 1 ? t("map.n", { n: limit }) : limit}</span>
              ))}
            </span>
            <span className={styles.ticks}>
              {TICKS.map((tick) => (
                <span key={tick}>{tick === 0 ? t("map.P", { P: first }) : first + tick}</span>
              ))}
            </span>
            <svg
              viewBox={`${first} 1 ${SHEET} ${HIGHEST_LIMIT}`}
              onClick={({ clientX, clientY, currentTarget }) => {
                const { left, top, width } = currentTarget.getBoundingClientRect();
                const cells = (pixels: number): number => Math.floor((pixels * SHEET) / width);
                choose(first + cells(clientX - left), 1 + cells(clientY - top));
              }}
            >
              <Marks first={first} />
              {P >= first && P < first + SHEET && (
                <rect width={1} height={1} rx={0.15} style={{ translate: `${P}px ${n}px` }} />
              )}
            </svg>
          </div>
        ))}
      </div>
    </Frame>
  );
}
