import { type ChangeEvent, type ReactElement, useEffect, useEffectEvent, useState } from "react";
import styles from "./TextBox.module.css";

interface Props {
  /** Only a note takes more than one line, and only a `number` does not wrap. */
  readonly look: "note" | "title" | "formula" | "value" | "number";
  readonly text: string;
  readonly onChange: (text: string) => void;
  readonly most: number;
  readonly id?: string;
  readonly label?: string;
  readonly placeholder?: string;
  /** The id of the message that says what is wrong with it. */
  readonly problem?: string | undefined;
}

const PAUSE_MS = 500;

/** Text that is changed where it stands. The notebook hears of it at a pause, or on Enter. */
export function TextBox(props: Props): ReactElement {
  const { look, text, onChange, most, id, label, placeholder = "", problem } = props;
  const [typed, setTyped] = useState<string>();
  const shown = typed ?? text;

  const send = (): void => {
    setTyped(undefined);
    if (shown !== text) onChange(shown);
  };
  const sendLatest = useEffectEvent(send);
  useEffect(() => {
    if (typed === undefined) return undefined;
    const timer = setTimeout(() => sendLatest(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  const prose = look === "note" || look === "title";
  const Box = look === "number" ? "input" : "textarea";
  return (
    <span className={styles.typed} data-look={look} data-text={shown || placeholder}>
      <Box
        id={id}
        value={shown}
        maxLength={most}
        placeholder={placeholder}
        aria-label={label}
        aria-invalid={problem !== undefined}
        aria-describedby={problem}
        autoComplete="off"
        autoCapitalize={prose ? undefined : "none"}
        autoCorrect={prose ? undefined : "off"}
        spellCheck={false}
        inputMode={look === "number" ? "numeric" : undefined}
        enterKeyHint={look === "note" ? undefined : "done"}
        onChange={(event: ChangeEvent<{ value: string }>) => setTyped(event.currentTarget.value)}
        onBlur={send}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || look === "note") return;
          event.preventDefault();
          send();
        }}
      />
    </span>
  );
}
