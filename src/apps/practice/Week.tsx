import { range } from "d3-array";
import type { ReactElement } from "react";
import { Stack, Token } from "@/kit/layout/layout";
import { DAY_MS, rematchesOf, returnsOf, streakOf } from "./calendar";
import styles from "./Practice.module.css";
import type { History } from "./rounds";
import { useText } from "./text";
import { useDates } from "./use-dates";

const MOST_REMATCHES = 3;

interface Props {
  readonly history: History;
  readonly root: string;
  readonly gameNames: Readonly<Record<string, string>>;
}

/** The last seven days, and what is waiting. */
export function Week({ history, root, gameNames }: Props): ReactElement {
  const t = useText();
  const dates = useDates();
  const { attempts, games, today } = history;
  const streak = streakOf(attempts, today);
  const tomorrow = returnsOf(attempts, games).filter(({ day }) => day === today + 1).length;
  const rematches = rematchesOf(games, today).filter(({ game }) =>
    Object.hasOwn(gameNames, game.game),
  );
  return (
    <Stack as="section" gap={2} className={styles.week} aria-label={t("week")}>
      <p aria-hidden="true">
        {range(today - 6, today + 1).map((day) => (
          <Token
            key={day}
            look={attempts.some((attempt) => attempt.day === day) ? "ink" : "unknown"}
            outline={day === today && "cursor"}
          >
            {today > 0 && dates.initial.format(day * DAY_MS)}
          </Token>
        ))}
      </p>
      <p>
        {streak > 0 ? t.rich("streak", { count: streak }) : t("streak.none")}{" "}
        {tomorrow > 0 && t("tomorrow", { count: tomorrow })}
      </p>
      {rematches.slice(0, MOST_REMATCHES).map(({ game: { game }, query }) => (
        <p key={game + query}>
          <a href={`${root}play/${game}/${query}`}>
            {t("rematch", { game: gameNames[game] ?? "" })}
          </a>
        </p>
      ))}
    </Stack>
  );
}
