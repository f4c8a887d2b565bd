import { range } from "d3-array";
import type { ReactElement, ReactNode } from "react";
import { ZERO, signOf } from "@/solver/decimal";
import type { Game } from "@/solver/game";
import type { Take } from "@/solver/rows";
import { points, signed } from "@/text/points";
import { Stick } from "@/kit/boards/Stick";
import { playerAt } from "@/match/match";
import type { Match } from "@/match/use-match";
import styles from "./Scoreboard.module.css";
import { useText } from "./text";

/** A larger haul is drawn as this many sticks, and its label says the rest. */
const MOST_DRAWN = 9;

interface Props<P extends object, M> {
  readonly game: Game<P, M>;
  readonly start: P;
  readonly moves: readonly M[];
  /** The player who opens, then the other. */
  readonly names: readonly [string, string];
}

/** Each player's sticks, turn by turn, with any bonus and the total. */
export function Scoreboard<P extends object, M extends Take>(props: Props<P, M>): ReactElement {
  const { game, start, moves, names } = props;
  const t = useText();
  const { rules, scores } = game;
  const hauls: { take: number; gain: string }[] = [];
  const position = moves.reduce((before, move) => {
    hauls.push({ take: move.take, gain: signed(scores?.gain(before, move) ?? ZERO) });
    return rules.apply(before, move);
  }, start);
  const over = game.isOver(position);
  const bonus = (over && scores?.bonus(position)) || ZERO;
  const totals = scores?.tally(start, moves).totals;

  return (
    <div className={styles.scoreboard} role="group" aria-label={t("scoreboard")}>
      {names.map((name, seat) => {
        const next = moves.length % 2 === seat;
        return (
          <div key={seat} className={styles.player} data-next={(next && !over) || undefined}>
            <span className={styles.name}>{name}</span>
            <span className={styles.hauls} aria-hidden="true">
              {hauls.map(
                ({ take, gain }, turn) =>
                  turn % 2 === seat && (
                    <span key={turn} className={styles.haul}>
                      <span>
                        {range(Math.min(take, MOST_DRAWN)).map((index) => (
                          <Stick key={index} seed={turn + index} />
                        ))}
                      </span>
                      {gain}
                    </span>
                  ),
              )}
              {!next && signOf(bonus) !== 0 && (
                <span className={styles.haul}>
                  <b className={styles.coin}>{signed(bonus)}</b>
                  {t("bonus")}
                </span>
              )}
            </span>
            <b className={styles.total} data-total="">
              {points(totals?.[seat] ?? ZERO)}
            </b>
          </div>
        );
      })}
    </div>
  );
}

/** A match's board, with its scoreboard beside it or below. */
export function Scored<P extends object, M extends Take>({
  match,
  children,
}: {
  match: Match<P, M>;
  children: ReactNode;
}): ReactElement {
  const t = useText();
  const name = (turn: number): string => t(`player.${playerAt(match, turn)}`);
  const { game, start, moves } = match;
  return (
    <div className={styles.table}>
      {children}
      <Scoreboard game={game} start={start} moves={moves} names={[name(0), name(1)]} />
    </div>
  );
}
