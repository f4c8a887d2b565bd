import type { ReactElement } from "react";
import { CursorBoard } from "@/kit/boards/Board";
import { Frame } from "@/kit/frame/Frame";
import { Tiles } from "@/kit/layout/layout";
import { Grid } from "@/kit/plot/Grid";
import { type CellMark, Cells, Squares } from "@/kit/plot/cells";
import styles from "./GameMap.module.css";
import { GAMES, rowOf, sizes, winningTake } from "@/games/one-row/rows";
import { HIGHEST_LIMIT, MOST_STICKS } from "./numbers";
import { notebook } from "./notebook";
import { useText } from "./text";

/** The map comes in parts, which lie side by side or, on a phone, one under another. */
const PART = 20;
const STARTS = sizes(0, MOST_STICKS / PART - 1).map((part) => part * PART + 1);
const LIMIT_TICKS = sizes(1, HIGHEST_LIMIT).filter((n) => n % 2 === 1);

const markAt = (P: number, n: number): CellMark => ({ outcome: GAMES.misere.outcome(rowOf(P, n)) });

function choose(P: number, n: number): void {
  notebook.set("P", Math.min(MOST_STICKS, Math.max(1, P)));
  notebook.set("n", Math.min(HIGHEST_LIMIT, Math.max(1, n)));
}

/** Every row and limit at once. The cursor is the lesson's own P and n. */
export function GameMap({ P, n }: { P: number; n: number }): ReactElement {
  const t = useText();
  const take = winningTake(P, n);
  const limit = (tick: number): ReactElement => (
    <span className={styles.limit}>{tick === 1 ? t("map.n", { n: tick }) : tick}</span>
  );
  return (
    <Frame
      goal={t.rich("map.goal")}
      status={t.rich(take > 0 ? "map.winning" : "map.losing", { P, n, take })}
    >
      <CursorBoard
        label={t("map.title")}
        keys={{
          step: (across, down) => choose(P + across, n + down),
          home: () => choose(1, n),
          end: () => choose(MOST_STICKS, n),
        }}
      >
        <Tiles
          columns={[STARTS.length, 1]}
          tile="24rem"
          gap={[2, 0]}
          className={styles.map}
          aria-hidden="true"
        >
          {STARTS.map((least) => (
            <Grid
              key={least}
              label={t("map.title")}
              cell="1.2rem"
              downwards
              x={{
                least,
                most: least + PART - 1,
                ticks: [least, least + 5, least + 10, least + 15],
                format: (tick) => (tick === least ? t("map.P", { P: tick }) : tick),
              }}
              y={{ least: 1, most: HIGHEST_LIMIT, ticks: LIMIT_TICKS, format: limit }}
              onPick={(cell) => choose(...cell)}
            >
              <Cells markAt={markAt} />
              {/* Wider than a cell, to show round a losing square on so fine a grid. */}
              {P >= least && P < least + PART && (
                <Squares cells={[[P, n]]} half={0.72} stroke="touch" width={3} />
              )}
            </Grid>
          ))}
        </Tiles>
      </CursorBoard>
    </Frame>
  );
}
