import { type ReactElement, useContext, useState } from "react";
import { usesOf } from "@/state/state";
import { undoably } from "@/state/undo";
import type { Field } from "@/solver/input/fields";
import { Refusal, attempt } from "@/solver/refusal";
import { explain } from "@/text/explain";
import { ScopeContext } from "../frame/scope";
import { Button } from "./Button";
import styles from "./Entry.module.css";
import { TextBox } from "./TextBox";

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

function means<T>(field: Field<T>, text: string, value: T): boolean {
  return text !== "" && attempt(() => field.write(field.read(text))) === field.write(value);
}

/**
 * A box for typed input. Bad input stays in the box, with its cause, and changes nothing. Nor does
 * the value that is in force already. If it sets a figure up, Undo can take that back.
 */
export function Entry<T>(props: Props<T>): ReactElement {
  const { label, field, text = "", action, onEnter, size, numeric, inactive } = props;
  const figure = useContext(ScopeContext)?.id ?? "";
  const [draft, setDraft] = useState<{ over: string; typed: string; problem?: string }>();
  const { typed = text, problem } = draft?.over === text ? draft : {};

  const send = (): void => {
    const value = attempt(() => field.read(typed));
    if (value instanceof Refusal) {
      setDraft({ over: text, typed, problem: explain(value) });
      return;
    }
    setDraft(undefined);
    if (means(field, text, value)) return;
    const setup = usesOf(figure).filter(({ role }) => role === "setup" || role === "input");
    undoably(
      figure,
      () => onEnter(value),
      setup.map(({ key }) => key),
    );
  };

  return (
    <form
      className={styles.entry}
      onSubmit={(event) => {
        event.preventDefault();
        if (!inactive) send();
      }}
    >
      <TextBox
        label={label}
        value={typed}
        problem={problem}
        size={size}
        numeric={numeric}
        onChange={(next) => setDraft({ over: text, typed: next })}
      >
        <Button type="submit" inactive={inactive}>
          {action}
        </Button>
      </TextBox>
    </form>
  );
}
