import { type ReactElement, useState } from "react";
import styles from "./drawing.module.css";
import { type Point, WIDTH } from "./geometry";
import { neighbour } from "./graph-layout";

export interface Target extends Point {
  readonly id: string;
  readonly label: string;
  readonly pick: () => void;
}

interface Props {
  readonly targets: readonly Target[];
  readonly height: number;
  readonly label: string;
}

/** A button over each position of a drawing: one tab stop, with arrow keys inside it. */
export function Targets({ targets, height, label }: Props): ReactElement {
  const [focused, setFocused] = useState<string>();
  const stop = targets.find(({ id }) => id === focused) ?? targets[0];
  return (
    <div role="group" aria-label={label}>
      {targets.map((target) => (
        <button
          key={target.id}
          type="button"
          className={styles.target}
          style={{
            left: `${((target.x / WIDTH) * 100).toFixed(2)}%`,
            top: `${((target.y / height) * 100).toFixed(2)}%`,
          }}
          aria-label={target.label}
          tabIndex={target === stop ? 0 : -1}
          onFocus={() => setFocused(target.id)}
          onClick={target.pick}
          onKeyDown={(event) => {
            const next = neighbour(targets, target, event.key);
            if (next === undefined) return;
            event.preventDefault();
            event.currentTarget.parentElement
              ?.querySelectorAll("button")
              .item(targets.indexOf(next))
              .focus();
          }}
        />
      ))}
    </div>
  );
}
