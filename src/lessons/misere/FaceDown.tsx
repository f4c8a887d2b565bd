import type { ReactElement } from "react";
import { choiceField, listField } from "@/solver/input/fields";
import { PLAYS } from "@/solver/ruleset";
import { RowsPicture } from "@/kit/boards/RowsBoard";
import { Frame } from "@/kit/frame/Frame";
import { useFigureText } from "@/kit/frame/text";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Beside, Tiles } from "@/kit/layout/layout";
import styles from "./FaceDown.module.css";
import { GAMES, PUZZLE } from "./positions";
import { useText } from "./text";

/** The puzzle's own verdict under each ending, on two cards for the reader to turn over. */
export function FaceDown(): ReactElement {
  const t = useText();
  const shared = useFigureText();
  const [turned, setTurned] = useField("turned", listField(choiceField(PLAYS), PLAYS.length), []);
  useGoal(
    PLAYS.every((play) => turned.includes(play)),
    () => setTurned(PLAYS),
  );
  const latest = turned.at(-1);

  return (
    <Frame
      goal={t.rich("face-down.goal")}
      status={
        latest
          ? t.rich(`face-down.${latest}.${GAMES[latest].outcome(PUZZLE)}`, PUZZLE)
          : t("face-down.waiting")
      }
    >
      <Beside widths={["20rem", "20.5rem"]} gap={4}>
        <RowsPicture heaps={PUZZLE.heaps} small />
        <Tiles columns={2} tile="9.5rem" gap={4}>
          {PLAYS.map((play) => {
            const outcome = turned.includes(play) ? GAMES[play].outcome(PUZZLE) : undefined;
            return (
              <button
                key={play}
                type="button"
                className={styles.card}
                data-outcome={outcome}
                aria-disabled={outcome && true}
                onClick={() => setTurned([...new Set([...turned, play])])}
              >
                <span className={styles.face} data-look={outcome ?? "chosen"}>
                  <b>{outcome ? shared(`outcome.${outcome}`) : "?"}</b>{" "}
                  {t(outcome ? "face-down.for" : "face-down.turn")}
                </span>{" "}
                {t(`face-down.${play}`)}
              </button>
            );
          })}
        </Tiles>
      </Beside>
    </Frame>
  );
}
