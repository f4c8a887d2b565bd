import { range } from "d3-array";
import type { ReactElement } from "react";
import { PLAYS } from "@/solver/ruleset";
import { show } from "@/text/phrase";
import { Stick } from "@/kit/boards/Stick";
import { useFigureText } from "@/kit/frame/text";
import styles from "./EndingsMap.module.css";
import { type Heaps, PUZZLE, loses } from "./positions";
import { useText } from "./text";

/** The position under the map's cursor, as sticks, with its verdict under each ending. */
export function MapReadout({ heaps, hidden }: { heaps: Heaps; hidden: boolean }): ReactElement {
  const t = useText();
  const shared = useFigureText();
  return (
    <div className={styles.readout}>
      <div className={styles.sticks} role="img" aria-label={shared("board", { heaps })}>
        {PUZZLE.heaps.map((most, row) => (
          <div key={row}>
            {range(most).map((index) => (
              <Stick
                key={index}
                seed={row * 5 + index}
                state={index < (heaps[row] ?? 0) ? "standing" : "gone"}
              />
            ))}
          </div>
        ))}
      </div>
      <div className={styles.verdicts}>
        <b className={styles.position}>{show(heaps)}</b>
        {PLAYS.map((play) => {
          const losing = loses(play, heaps);
          return (
            <p key={play}>
              {hidden ? (
                <b>{t("map.unknown")}</b>
              ) : (
                <b className={losing ? "lose" : "win"}>
                  {shared(losing ? "outcome.P" : "outcome.N")}
                </b>
              )}{" "}
              <span>{t(`map.under.${play}`)}</span>
            </p>
          );
        })}
      </div>
    </div>
  );
}
