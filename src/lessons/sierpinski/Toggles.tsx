import { type CSSProperties, type KeyboardEvent, type ReactElement, useState } from "react";
import { isShortcut } from "@/kit/controls/keys";
import styles from "./Toggles.module.css";

export interface Toggle {
  readonly name: string;
  readonly place: CSSProperties;
  readonly text?: string;
  readonly on: boolean;
  readonly flip: () => void;
}

const STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

/** Round buttons over a sheet. They are one tab stop, and the arrow keys move among them. */
export function Toggles({ toggles }: { toggles: readonly Toggle[] }): ReactElement {
  const [cursor, setCursor] = useState(0);
  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    const step = STEPS[event.key];
    if (step === undefined || isShortcut(event)) return;
    event.preventDefault();
    const all = event.currentTarget.parentElement?.querySelectorAll("button");
    all?.item((cursor + step + toggles.length) % toggles.length).focus();
  };
  return (
    <>
      {toggles.map(({ name, place, text, on, flip }, index) => (
        <button
          key={name}
          type="button"
          className={styles.toggle}
          style={place}
          tabIndex={index === cursor ? 0 : -1}
          aria-label={name}
          aria-pressed={on}
          onFocus={() => setCursor(index)}
          onKeyDown={onKeyDown}
          onClick={flip}
        >
          {text}
        </button>
      ))}
    </>
  );
}
