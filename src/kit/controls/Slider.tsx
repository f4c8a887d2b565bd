import type { ReactElement } from "react";
import type { Range } from "@/solver/input/fields";
import styles from "./Slider.module.css";

interface Props {
  readonly label: string;
  readonly range: Range;
  readonly value: number;
  /** The value as the reader sees it, when that is not the number itself. */
  readonly text?: string;
  readonly onChange: (value: number) => void;
}

/** A whole number on a track, with its label and its value. */
export function Slider({ label, range, value, text, onChange }: Props): ReactElement {
  return (
    <label className={styles.slider}>
      {label}
      <b aria-hidden="true">{text ?? value}</b>
      <input
        type="range"
        autoComplete="off"
        min={range.least}
        max={range.most}
        value={value}
        aria-valuetext={text}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
    </label>
  );
}
