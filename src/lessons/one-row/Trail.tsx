import type { ReactElement } from "react";
import { Beside } from "@/kit/layout/layout";
import { Plot } from "@/kit/plot/Plot";
import { Label, Trace } from "@/kit/plot/layers";
import type { Point } from "@/kit/plot/scales";
import styles from "./Trail.module.css";
import { STICKS } from "@/games/one-row/rows";
import { useText } from "./text";

const PLAYERS = ["watch.first", "watch.second"] as const;

/** The string that names whoever makes a game's move number `turn`, counting from 0. */
export function playerOf(turn: number): (typeof PLAYERS)[number] {
  return PLAYERS[turn % PLAYERS.length] ?? PLAYERS[0];
}

/** The full row, between the two lanes. */
const START: Point = [STICKS, 0.5];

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
  const stops = lefts.map((left, turn): Point => [left, turn % PLAYERS.length]);
  return (
    <Beside widths={["auto", "1fr"]} gap={[0, 4]} size="s" className={styles.trail}>
      <b aria-hidden="true">{t("watch.game", { game })}</b>
      <Plot
        label={label}
        height="3.25rem"
        x={{ domain: [-1, STICKS + 1] }}
        y={{ domain: [1.33, -0.33], ticks: [0, 1], format: (lane) => t(playerOf(lane)) }}
      >
        <Trace points={[START, ...stops]} />
        <Label at={START} className={styles.stop}>
          {STICKS}
        </Label>
        {stops.map((stop, turn) => (
          <Label
            key={turn}
            at={stop}
            className={styles.stop}
            look={compared && playerOf(turn) === playerOf(lefts.length) ? "ink" : "wash"}
            motion="pop"
          >
            {stop[0]}
          </Label>
        ))}
      </Plot>
    </Beside>
  );
}
