import { type ReactElement, useId, useState } from "react";
import type { Field } from "@/solver/input/fields";
import { Refusal, attempt } from "@/solver/refusal";
import { explain } from "@/text/explain";
import { Button } from "./Button";
import styles from "./Entry.module.css";

interface Props<T> {
  readonly label: string;
  readonly field: Field<T>;
  /** The text that the box shows until the reader types. */
  readonly text?: string;
  /** The name of the button that sends it, as Enter does. */
  readonly action: string;
  readonly onEnter: (value: T) => void;
  /** The box's width, in characters. */
  readonly size?: number;
  /** Brings up a phone's number pad. */
  readonly numeric?: boolean;
  /** Keeps what is typed, but does not send it yet. */
  readonly inactive?: boolean;
}

/** A box for typed input. Bad input stays in the box, with its cause, and changes nothing. */
export function Entry<T>(props: Props<T>): ReactElement {
  const { label, field, text = "", action, onEnter, size = 6, numeric = false, inactive } = props;
  const id = useId();
  const [draft, setDraft] = useState<{ over: string; typed: string; problem?: string }>();
  const { typed = text, problem } = draft?.over === text ? draft : {};

  const send = (): void => {
    const value = attempt(() => field.read(typed));
    if (value instanceof Refusal) {
      setDraft({ over: text, typed, problem: explain(value) });
    } else {
      setDraft(undefined);
      onEnter(value);
    }
  };

  return (
    <form
      className={styles.entry}
      onSubmit={(event) => {
        event.preventDefault();
        if (!inactive) send();
      }}
    >
      <label htmlFor={id}>{label}</label>
      <span className={styles.line}>
        <input
          id={id}
          className="text-box"
          style={{ width: `calc(${size}ch + 1.5rem)` }}
          inputMode={numeric ? "numeric" : "text"}
          enterKeyHint="go"
          autoComplete="off"
          spellCheck={false}
          value={typed}
          aria-invalid={problem !== undefined}
          aria-describedby={problem && `${id}-problem`}
          onChange={({ target }) => setDraft({ over: text, typed: target.value })}
        />
        <Button type="submit" inactive={inactive}>
          {action}
        </Button>
      </span>
      {problem && (
        <p id={`${id}-problem`} className="problem" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}
