import { type ReactElement, memo } from "react";
import type { Level } from "@/solver/worksheet/question";
import { GENERATOR_VERSION, type Sheet, type Topic } from "@/solver/worksheet/sheet";
import styles from "./Paper.module.css";
import { AnyQuestion } from "./questions/AnyQuestion";
import { letterOf, useText } from "./text";

/** A sheet, with all that is needed to make it again. */
export interface Printed {
  readonly topic: Topic;
  readonly level: Level;
  readonly seed: number;
  readonly variant: number;
  readonly sheet: Sheet;
}

interface Props {
  readonly page: Printed;
  /** The key to the sheet, and not the sheet itself. */
  readonly solved: boolean;
}

/** One printed page. It names its own variant, level and seed, since pages get separated. */
export const Paper = memo(function Paper({ page, solved }: Props): ReactElement {
  const t = useText();
  const { topic, level, seed, variant, sheet } = page;
  const id = `${solved ? "key" : "sheet"}-${letterOf(variant)}-${topic}`;
  const letter = letterOf(variant).toUpperCase();
  const title = t(`topic.${topic}`);
  return (
    <section className={styles.paper} aria-labelledby={id} data-paper={id}>
      <p className={styles.stamp}>
        <span className="kicker">{t("book")}</span>
        <span>{t("stamp", { level: t(`level.${level}`), seed, version: GENERATOR_VERSION })}</span>
      </p>
      <h2 id={id}>
        {solved ? t("keyTo", { topic: title }) : title} <span>{t("variant", { letter })}</span>
      </h2>
      {!solved && (
        <>
          <p className={styles.pupil}>
            <span>{t("name")}</span>
            <span>{t("date")}</span>
          </p>
          <p className={styles.legend}>{t.rich("legend")}</p>
        </>
      )}
      {sheet.map((question, index) => (
        <AnyQuestion
          key={index}
          question={question}
          id={`${id}-${index + 1}`}
          number={index + 1}
          solved={solved}
        />
      ))}
    </section>
  );
});
