import type { ReactElement } from "react";
import { choiceField, wholeField } from "@/solver/input/fields";
import { pick } from "@/solver/random";
import { divide } from "@/solver/games/one-row/rounds";
import { RowsPicture } from "@/kit/boards/RowsBoard";
import { Picks } from "@/kit/controls/Choices";
import { Cluster, Note } from "@/kit/layout/layout";
import { ExerciseFrame } from "@/match/exercises/ExerciseFrame";
import { LongStatus } from "@/kit/frame/LongStatus";
import { pageRandom } from "@/kit/frame/page-random";
import { useFigureText } from "@/kit/frame/text";
import { useField } from "@/kit/frame/use-field";
import styles from "./ChooseLimit.module.css";
import { isLosing, rowOf, sizes, winningTake } from "@/games/one-row/rows";
import { HIGHEST_LIMIT } from "./numbers";
import { rowGroups } from "./row-groups";
import { useText } from "./text";

const LIMITS = sizes(2, HIGHEST_LIMIT);
const NOT_CHOSEN = 0;
const answersFor = (sticks: number): number[] => LIMITS.filter((max) => isLosing(sticks, max));
const ROWS = sizes(10, 29)
  .filter((sticks) => answersFor(sticks).length > 0)
  .map(String);

/** The rule run backwards: the row is given, and the reader picks a limit that makes it losing. */
export function ChooseLimit(): ReactElement {
  const t = useText();
  const shared = useFigureText();
  const [row, setRow] = useField("sticks", choiceField(ROWS), "15", "setup");
  const [max, setMax] = useField("max", wholeField(NOT_CHOSEN, HIGHEST_LIMIT), NOT_CHOSEN);
  const sticks = Number(row);
  const chosen = max !== NOT_CHOSEN;
  const take = chosen ? winningTake(sticks, max) : 0;
  const solved = chosen && take === 0;
  const [answer = 1] = answersFor(sticks);
  const others = ROWS.filter((other) => other !== row);
  const values = { sticks, max, take, left: sticks - take, size: divide(sticks, max).size };

  return (
    <ExerciseFrame
      task={t("choose-limit.task", { sticks })}
      goal={shared.rich("rule.misere")}
      solved={solved}
      wrong={chosen && !solved}
      question={row}
      hints={[
        t.rich("choose-limit.nudge", { sticks }),
        t("choose-limit.aside", { rest: sticks - 1 }),
        t("choose-limit.answer", {
          rest: sticks - 1,
          max: answer,
          size: divide(sticks, answer).size,
        }),
      ]}
      onFresh={() => setRow(pick(pageRandom, others) ?? row)}
      controls={
        <Cluster justify="start">
          <Note size="m" aria-hidden="true">
            {t("choose-limit.limit")}
          </Note>
          <Picks
            label={t("choose-limit.limit")}
            options={LIMITS}
            columns={LIMITS.length}
            tile="2.5rem"
            pressed={(limit) => limit === max}
            onPick={setMax}
          />
        </Cluster>
      }
      status={
        <LongStatus>
          {t.rich(`choose-limit.${solved ? "right" : chosen ? "wrong" : "ask"}`, values)}
        </LongStatus>
      }
    >
      <div className={styles.row}>
        <RowsPicture
          key={max}
          heaps={[sticks - take]}
          slots={[sticks]}
          last={{ row: 0, take }}
          groups={chosen ? () => rowGroups(rowOf(sticks, max), "misere") : undefined}
          small
        />
      </div>
    </ExerciseFrame>
  );
}
