import { type ReactElement, useState } from "react";
import { LONGEST_NAME, nameKey, tidyName } from "@/solver/homework/names";
import { Button } from "@/kit/controls/Button";
import { TextBox } from "@/kit/controls/TextBox";
import { Cluster, Stack } from "@/kit/layout/layout";
import styles from "./Homework.module.css";
import { useText } from "./text";

interface Props {
  /** Those who have begun this assignment on this device. */
  readonly known: readonly string[];
  readonly onName: (name: string) => void;
}

export function NameForm({ known, onName }: Props): ReactElement {
  const t = useText();
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState<string>();
  const start = (): void => {
    const name = tidyName(typed);
    if (nameKey(name) === "") setProblem(t("name.missing"));
    else if (name.length > LONGEST_NAME) setProblem(t("name.long", { most: LONGEST_NAME }));
    else onName(name);
  };
  return (
    <Stack
      as="form"
      className={styles.card}
      onSubmit={(event) => {
        event.preventDefault();
        start();
      }}
    >
      {known.length > 0 && (
        <Cluster justify="start">
          {known.map((name) => (
            <Button key={name} onClick={() => onName(name)}>
              {t("name.continue", { name })}
            </Button>
          ))}
        </Cluster>
      )}
      <Stack gap={1} className={styles.name}>
        <TextBox
          label={t("name")}
          value={typed}
          problem={problem}
          size={28}
          onChange={(text) => {
            setTyped(text);
            setProblem(undefined);
          }}
        >
          <Button kind="primary" type="submit">
            {t("start")}
          </Button>
        </TextBox>
      </Stack>
      <p>{t("name.why")}</p>
      <p className={styles.quiet}>{t("rules")}</p>
    </Stack>
  );
}
