import type { ReactElement } from "react";
import { TOPICS, type Topic } from "@/solver/worksheet/sheet";
import { Fieldset } from "@/kit/frame/Fieldset";
import styles from "./Setup.module.css";
import { useText } from "./text";

interface Props {
  readonly topics: readonly Topic[];
  /** With none, when the last is unticked. */
  readonly onChange: (topics: Topic[]) => void;
}

export function Topics({ topics, onChange }: Props): ReactElement {
  const t = useText();
  const toggled = (one: Topic): Topic[] =>
    TOPICS.filter((topic) => topics.includes(topic) !== (topic === one));
  return (
    <Fieldset className={styles.topics}>
      <legend>{t("topics")}</legend>
      {TOPICS.map((topic) => (
        <label key={topic}>
          <input
            type="checkbox"
            autoComplete="off"
            checked={topics.includes(topic)}
            onChange={() => onChange(toggled(topic))}
          />
          {t(`topic.${topic}`)}
        </label>
      ))}
    </Fieldset>
  );
}
