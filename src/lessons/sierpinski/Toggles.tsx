import type { ReactElement } from "react";
import { Spot } from "@/kit/boards/Board";
import { Label } from "@/kit/plot/layers";
import type { Point } from "@/kit/plot/scales";
import styles from "./Toggles.module.css";

interface Props {
  readonly toggles: readonly { name: string; at: Point; text?: string }[];
  /** The indices of those that are on. */
  readonly on: readonly number[];
  readonly onChange: (on: number[]) => void;
}

/** Round buttons over a plot, which must be inside a `Board`. */
export function Toggles({ toggles, on, onChange }: Props): ReactElement[] {
  const flip = (index: number): void =>
    onChange(on.includes(index) ? on.filter((other) => other !== index) : [...on, index]);
  return toggles.map(({ name, at, text }, index) => (
    <Label key={name} at={at}>
      <Spot
        className={styles.toggle}
        look="touch"
        label={name}
        pressed={on.includes(index)}
        onClick={() => flip(index)}
      >
        {text}
      </Spot>
    </Label>
  ));
}
