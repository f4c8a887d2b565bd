import { type ReactElement, type ReactNode, useState } from "react";
import { lastName } from "@/state/friend/games";
import { LONGEST_NAME, nameFits, tidyName } from "@/state/friend/letter";
import { Button } from "@/kit/controls/Button";
import entry from "@/kit/controls/Entry.module.css";
import { TextBox } from "@/kit/controls/TextBox";
import { Cluster, Stack } from "@/kit/layout/layout";
import styles from "./Friend.module.css";
import { useText } from "./text";

interface Props {
  /** The other player's name. */
  readonly taken?: string;
  /** With one, Enter in the box does it. With several, the reader must choose. */
  readonly choices: readonly { readonly label: string; readonly run: (name: string) => void }[];
  /** Buttons that need no name. */
  readonly children?: ReactNode;
}

/** Asks for the reader's name, which each of its buttons needs. */
export function NameForm({ taken, choices, children }: Props): ReactElement {
  const t = useText();
  const [typed, setTyped] = useState(() => (lastName() === taken ? "" : lastName()));
  const [tried, setTried] = useState(false);
  const name = tidyName(typed);
  const problem = !nameFits(name)
    ? t(name ? "name.long" : "name.missing", { most: LONGEST_NAME })
    : name === taken
      ? t("name.taken", { name })
      : undefined;
  const [only, other] = choices;
  const choose = (run: (name: string) => void, form: HTMLElement | null): void => {
    setTried(true);
    if (problem === undefined) run(name);
    else form?.querySelector("input")?.focus();
  };

  return (
    <Stack
      as="form"
      gap={2}
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        choose(only && !other ? only.run : () => form.querySelector("button")?.focus(), form);
      }}
    >
      <div className={entry.entry}>
        <TextBox
          label={t("name")}
          value={typed}
          size={18}
          problem={tried ? problem : undefined}
          onChange={setTyped}
        />
      </div>
      <Cluster justify="start" align="stretch" className={styles.buttons}>
        {choices.map(({ label, run }, index) => (
          <Button
            key={index}
            kind={other ? "plain" : "primary"}
            onClick={({ currentTarget }) => choose(run, currentTarget.form)}
          >
            {label}
          </Button>
        ))}
        {children}
      </Cluster>
    </Stack>
  );
}
