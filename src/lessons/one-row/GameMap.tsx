import { type ReactElement, memo } from "react";
import { CursorBoard } from "@/kit/boards/Board";
import { Frame } from "@/kit/frame/Frame";
import styles from "./GameMap.module.css";
import { isLosing, sizes, winningTake } from "@/games/one-row/rows";
import { HIGHEST_LIMIT, MOST_STICKS } from "./numbers";
import { notebook } from "./notebook";
import { useText } from "./text";

/** The map comes in parts, which lie side by side or, on a phone, one under another. */
const PART = 20;
const PART_STARTS = sizes(0, MOST_STICKS / PART - 1).map((part) => part * PART + 1);
const LIMITS = sizes(1, HIGHEST_LIMIT);
const TICKS = [0, 5, 10, 15];

function choose(P: number, n: number): void {
  notebook.set("P", Math.min(MOST_STICKS, Math.max(1, P)));
  notebook.set("n", Math.min(HIGHEST_LIMIT, Math.max(1, n)));
}

const Marks = memo(function Marks({ first }: { first: number }) {
  const cells = LIMITS.flatMap((n) => sizes(first, first + PART - 1).map((P) => ({ P, n })));
  const path = (losing: boolean, shape: string): string =>
    cells
      .filter(({ P, n }) => isLosing(P, n) === losing)
      .map(({ P, n }) => `M${P} ${n}${shape}`)
      .join("");
  return (
    <>
      <path fill="var(--lose)" d={path(true, "m.1.1h.8v.8h-.8z")} />
      <path
        fill="none"
        stroke="var(--win-line)"
        strokeWidth={0.08}
        d={path(false, "m.3.5a.2.2 0 0 0 .4 0a.2.2 0 0 0-.4 0")}
      />
    </>
  );
});

/** Every row and limit at once. The cursor is the lesson's own P and n. */
export function GameMap({ P, n }: { P: number; n: number }): ReactElement {
  const t = useText();
  const take = winningTake(P, n);
  return (
    <Frame
      goal={t.rich("map.goal")}
      status={t.rich(take > 0 ? "map.winning" : "map.losing", { P, n, take })}
    >
      <CursorBoard
        label={t("map.title")}
        className={styles.map}
        keys={{
          step: (across, down) => choose(P + across, n + down),
          home: () => choose(1, n),
          end: () => choose(MOST_STICKS, n),
        }}
      >
        {PART_STARTS.map((first) => (
          <div key={first} className={styles.part} aria-hidden="true">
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
              viewBox={`${first} 1 ${PART} ${HIGHEST_LIMIT}`}
              onClick={({ clientX, clientY, currentTarget }) => {
                const { left, top, width } = currentTarget.getBoundingClientRect();
                const cells = (pixels: number): number => Math.floor((pixels * PART) / width);
                choose(first + cells(clientX - left), 1 + cells(clientY - top));
              }}
            >
              <Marks first={first} />
              {P >= first && P < first + PART && (
                <rect width={1} height={1} rx={0.15} style={{ translate: `${P}px ${n}px` }} />
              )}
            </svg>
          </div>
        ))}
      </CursorBoard>
    </Frame>
  );
}
