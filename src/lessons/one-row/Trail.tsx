import type { ReactElement } from "react";
import { Box } from "@/kit/layout/Box";
import { Beside, Note } from "@/kit/layout/layout";
import styles from "./Trail.module.css";
import { STICKS } from "@/games/one-row/rows";
import { useText } from "./text";

const PLAYERS = ["watch.first", "watch.second"] as const;

/** The string that names whoever makes a game's move number `turn`, counting from 0. */
export function playerOf(turn: number): (typeof PLAYERS)[number] {
  return PLAYERS[turn % PLAYERS.length] ?? PLAYERS[0];
}

function spot(left: number, turn: number): { left: string; top: string } {
  const top = turn < 0 ? "50%" : playerOf(turn) === PLAYERS[0] ? "20%" : "80%";
  return { left: `${(100 * left) / STICKS}%`, top };
}

interface Props {
  readonly game: number;
  readonly lefts: readonly number[];
  /** Picks out what the winner left, once there are other games to compare it with. */
  readonly compared: boolean;
}

/** One game along the number line, with a lane for what each player left. */
export function Trail({ game, lefts, compared }: Props): ReactElement {
  const t = useText();
  const leftBy = (player: string): number[] => lefts.filter((_, turn) => playerOf(turn) === player);
  const label =
    lefts.length < PLAYERS.length
      ? t("watch.game", { game })
      : t("watch.trail", { game, first: leftBy(PLAYERS[0]), second: leftBy(PLAYERS[1]) });
  return (
    <Beside
      widths={["auto", "1fr"]}
      gap={[0, 4]}
      size="s"
      className={styles.trail}
      role="img"
      aria-label={label}
    >
      <b>{t("watch.game", { game })}</b>
      <span className={styles.track}>
        {PLAYERS.map((player, turn) => (
          <Note key={player} className={styles.name} style={{ top: spot(0, turn).top }}>
            {t(player)}
          </Note>
        ))}
        <svg>
          {lefts.map((left, turn) => {
            const from = spot(lefts[turn - 1] ?? STICKS, turn - 1);
            const to = spot(left, turn);
            return (
              <line
                key={left}
                x1={from.left}
                y1={from.top}
                x2={to.left}
                y2={to.top}
                pathLength={1}
                data-motion="draw"
              />
            );
          })}
        </svg>
        <span className={styles.stop} style={spot(STICKS, -1)}>
          {STICKS}
        </span>
        {lefts.map((left, turn) => (
          <Box
            key={left}
            className={styles.stop}
            style={spot(left, turn)}
            look={compared && playerOf(turn) === playerOf(lefts.length) ? "ink" : "wash"}
            motion="pop"
          >
            {left}
          </Box>
        ))}
      </span>
    </Beside>
  );
}
