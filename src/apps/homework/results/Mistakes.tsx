import { type ReactElement, memo } from "react";
import type { Part } from "@/solver/homework/assignment";
import { show } from "@/text/phrase";
import { Sticks } from "@/kit/boards/Sticks";
import { classes } from "@/kit/layout/Box";
import { Cluster, Stack } from "@/kit/layout/layout";
import { useText as useSheetText } from "../../worksheet/text";
import shared from "../Homework.module.css";
import { useTeacherText } from "../text";
import type { OpenAnswer } from "./Grid";
import styles from "./Results.module.css";
import type { Row } from "./use-marks";

/** A wrong idea, as /teach/ gives it. */
export interface Cure {
  readonly id: string;
  readonly title: string;
  readonly advice: string;
  /** The id of the figure that cures it. */
  readonly figure: string;
  /** Its position, of which the advice speaks. */
  readonly heaps: readonly number[];
}

interface Props {
  readonly rows: readonly Row[];
  readonly parts: readonly Part[];
  readonly cures: readonly Cure[];
  readonly root: string;
  readonly onOpen: OpenAnswer;
}

interface Slip {
  readonly row: Row;
  readonly at: number;
}

/** More names than a class has wait in a fold. */
const NAMED = 40;

/** The class's wrong answers under the ideas that would explain them, the commonest first. */
export const Mistakes = memo(function Mistakes({
  rows,
  parts,
  cures,
  root,
  onOpen,
}: Props): ReactElement {
  const sheet = useSheetText();
  const t = useTeacherText();
  const holding = (idea: string | undefined, from = 0, count = Infinity): Slip[] =>
    rows.flatMap((row) => {
      const at = row.answers.findIndex(
        ({ grade, misconception }, index) =>
          index >= from && index < from + count && grade === "wrong" && misconception === idea,
      );
      return at < 0 ? [] : [{ row, at }];
    });
  const groups = cures
    .map((cure) => ({ cure, pupils: holding(cure.id) }))
    .filter(({ pupils }) => pupils.length > 0)
    .sort((a, b) => b.pupils.length - a.pupils.length);
  const unexplained = parts
    .map(({ topic, from, count }) => ({ topic, pupils: holding(undefined, from, count) }))
    .filter(({ pupils }) => pupils.length > 0)
    .sort((a, b) => b.pupils.length - a.pupils.length);
  const names = (pupils: readonly Slip[], topic?: Part["topic"]): ReactElement => (
    <details key={topic} className={styles.names} open={pupils.length <= NAMED}>
      <summary>
        {topic && `${sheet(`topic.${topic}`)}: `}
        {t("pupils", { count: pupils.length })}
      </summary>
      {pupils.map(({ row, at }) => (
        <button key={row.code} type="button" onClick={() => onOpen(row, at)}>
          {row.name}
        </button>
      ))}
    </details>
  );
  return (
    <Stack as="section" className={shared.section}>
      <h2>{t("mistakes")}</h2>
      <p className={shared.quiet}>
        {t(groups.length + unexplained.length > 0 ? "mistakes.about" : "mistakes.none")}
      </p>
      <div className={styles.ideas}>
        {groups.map(({ cure, pupils }) => (
          <Stack key={cure.id} className={shared.card} data-idea={cure.id}>
            <h3>{cure.title}</h3>
            {names(pupils)}
            <Cluster justify="start" gap={4} nowrap className={styles.cure}>
              <div role="img" aria-label={show(cure.heaps)}>
                <Sticks heaps={cure.heaps} />
              </div>
              <p className={shared.quiet}>{cure.advice}</p>
            </Cluster>
            <p className="screen-only">
              <a
                className="button"
                href={`${root}teach/?present=on&spoilers=off#${cure.figure}`}
                target="_blank"
              >
                {t("cure")}
              </a>
            </p>
          </Stack>
        ))}
        {unexplained.length > 0 && (
          <Stack className={classes(shared.card, styles.others)}>
            <h3>{t("mistakes.other")}</h3>
            {unexplained.map(({ topic, pupils }) => names(pupils, topic))}
          </Stack>
        )}
      </div>
    </Stack>
  );
});
