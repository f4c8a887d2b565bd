import type { ReactElement } from "react";
import { SKILLS, type Skill } from "@/solver/puzzles/skills";
import type { Attempt } from "@/state/practice";
import { Cluster } from "@/kit/layout/layout";
import { MASTERY, RUN, stepOn } from "./ladder";
import styles from "./Practice.module.css";
import { Steps } from "./Steps";
import { useText } from "./text";

interface Props {
  readonly attempts: readonly Attempt[];
  readonly current: Skill | undefined;
  readonly onChoose: (skill: Skill) => void;
}

/** The ladder. No rung is locked. */
export function Skills({ attempts, current, onChoose }: Props): ReactElement {
  const t = useText();
  const rungs = SKILLS.map((skill) => ({ skill, step: stepOn(skill, attempts) }));
  const count = rungs.filter(({ step }) => step === MASTERY).length;
  return (
    <section className={styles.skills}>
      <Cluster justify="start" gap={[0, 2]} className={styles.heading}>
        <h2>{t("skills")}</h2>
        <span>{t("skills.mastered", { count, all: SKILLS.length })}</span>
      </Cluster>
      <ol>
        {rungs.map(({ skill, step }, index) => (
          <li key={skill}>
            <button
              type="button"
              aria-current={skill === current || undefined}
              onClick={() => onChoose(skill)}
            >
              <b aria-hidden="true" data-mastered={step === MASTERY || undefined}>
                {step === MASTERY ? "✓" : index + 1}
              </b>
              <span>{t(`skill.${skill}`)}</span>
              <Steps step={step} />
            </button>
          </li>
        ))}
      </ol>
      <p>{t("skills.rule", { run: RUN })}</p>
    </section>
  );
}
