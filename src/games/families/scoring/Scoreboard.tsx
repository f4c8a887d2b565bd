import type { ReactElement, ReactNode } from "react";
import { ZERO, signOf } from "@/solver/decimal";
import type { Game } from "@/solver/game";
import type { Take } from "@/solver/rows";
import { points, signed } from "@/text/points";
import { Sticks } from "@/kit/boards/Sticks";
import { Box } from "@/kit/layout/Box";
import { Beside, Cluster, Note, Stack } from "@/kit/layout/layout";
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
  readonly outlined?: boolean;
}

function Haul({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <Stack gap={0} align="center" motion="drop" vars={{ spread: 0.18 }}>
      {children}
      <Note size="xs">{label}</Note>
    </Stack>
  );
}

/** Each player's sticks, turn by turn, with any bonus and the total. */
export function Scoreboard<P extends object, M extends Take>(props: Props<P, M>): ReactElement {
  const { game, start, moves, names, outlined } = props;
  const t = useText();
  const { rules, scores } = game;
  const hauls: { take: number; gain: string }[] = [];
  const position = moves.reduce((before, move) => {
    hauls.push({ take: move.take, gain: signed(t, scores?.gain(before, move) ?? ZERO) });
    return rules.apply(before, move);
  }, start);
  const over = game.isOver(position);
  const bonus = (over && scores?.bonus(position)) || ZERO;
  const totals = scores?.tally(start, moves).totals;

  return (
    <Box look="wash" outline={outlined && "current"} role="group" aria-label={t("scoreboard")}>
      {names.map((name, seat) => {
        const next = moves.length % 2 === seat;
        return (
          <div key={seat} className={styles.player}>
            <Note size="m">{next && !over ? <b>{name}</b> : name}</Note>
            <Cluster justify="start" gap={[1, 3]} aria-hidden="true">
              {hauls
                .filter((_, turn) => turn % 2 === seat)
                .map(({ take, gain }, index) => (
                  <Haul key={index} label={gain}>
                    <Sticks heaps={[Math.min(take, MOST_DRAWN)]} />
                  </Haul>
                ))}
              {!next && signOf(bonus) !== 0 && (
                <Haul label={t("bonus")}>
                  <b className={styles.coin}>{signed(t, bonus)}</b>
                </Haul>
              )}
            </Cluster>
            <Box as="b" size="xl" data-total="">
              {points(t, totals?.[seat] ?? ZERO)}
            </Box>
          </div>
        );
      })}
    </Box>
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
    <Beside widths={["1fr", "min(19rem, 38%)"]} gap={[3, 5]}>
      {children}
      <Scoreboard game={game} start={start} moves={moves} names={[name(0), name(1)]} />
    </Beside>
  );
}
