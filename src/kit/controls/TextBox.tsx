import { type ReactElement, type ReactNode, useId } from "react";
import styles from "./Entry.module.css";

interface Props {
  readonly label: string;
  readonly value: string;
  readonly onChange: (typed: string) => void;
  /** Why what is typed cannot be used. */
  readonly problem?: string;
  /** The box's width, in characters. */
  readonly size?: number;
  /** Brings up a phone's number pad. */
  readonly numeric?: boolean;
  /** Stands beside the box. */
  readonly children?: ReactNode;
}

/** A label, its box, and any problem with what is in it. The form around them lays them out. */
export function TextBox(props: Props): ReactElement {
  const { label, value, onChange, problem, size = 6, numeric = false, children } = props;
  const id = useId();
  return (
    <>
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
          value={value}
          aria-invalid={problem !== undefined}
          aria-describedby={problem && `${id}-problem`}
          onChange={({ target }) => onChange(target.value)}
        />
        {children}
      </span>
      {problem && (
        <p id={`${id}-problem`} className="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
