import type { ReactElement } from "react";
import { Button } from "@/kit/controls/Button";
import { Frame } from "@/kit/frame/Frame";
import { useFigureText } from "@/kit/frame/text";
import { useGoal } from "@/kit/frame/use-goal";
import { FirstSwitch } from "@/match/MatchSwitches";
import { useMatch } from "@/match/use-match";
import styles from "./Counting.module.css";
import { GAMES, rowOf, sizes, sticksIn } from "@/games/one-row/rows";
import { COUNT } from "./numbers";
import { useText } from "./text";

const { target, max } = COUNT;

/** Counting up to a target: one row, whose sticks are the numbers not yet reached. */
export function Counting(): ReactElement {
  const t = useText();
  const shared = useFigureText();
  const match = useMatch(GAMES.normal, rowOf(target, max));
  const { position, turns, mover, winner } = match;
  useGoal(winner === "you");
  const count = target - sticksIn(position);
  const last = turns.at(-1);
  const speakers = new Map(turns.map(({ by, after }) => [target - sticksIn(after), by]));
  const may = (take: number): boolean =>
    match.open && match.game.rules.allows(position, { row: 0, take });

  return (
    <Frame
      goal={t.rich("counting.goal", { target, max })}
      controls={<FirstSwitch value={match.first} onChange={match.setFirst} />}
      status={
        <>
          {last
            ? t("counting.said", { player: shared(`player.${last.by}`), count })
            : t("counting.start")}{" "}
          {winner ? shared.rich(`wins.${winner}`) : mover && shared.rich(`toMove.${mover}`)}
        </>
      }
      actions={sizes(1, max).map((take) => (
        <Button
          key={take}
          kind="primary"
          inactive={!may(take)}
          onClick={() => match.play({ row: 0, take })}
        >
          {t("counting.add", { take })}
        </Button>
      ))}
      undo={match.undo}
    >
      <div className={styles.numbers} data-heaps={position.heaps.join(",")}>
        {sizes(1, target).map((number) => {
          const by = speakers.get(number);
          return (
            <span key={number} data-by={by} data-passed={number <= count || undefined}>
              {may(number - count) ? (
                <button
                  type="button"
                  tabIndex={-1}
                  aria-label={t("counting.say", { number })}
                  onClick={() => match.play({ row: 0, take: number - count })}
                >
                  {number}
                </button>
              ) : (
                <span>{number}</span>
              )}
              <small>{by && t(`counting.by.${by}`)}</small>
            </span>
          );
        })}
      </div>
    </Frame>
  );
}
