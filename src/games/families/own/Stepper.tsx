import { type ReactElement, useId, useState } from "react";
import { Button } from "@/kit/controls/Button";
import entry from "@/kit/controls/Entry.module.css";
import styles from "@/kit/controls/stepper.module.css";
import { classes } from "@/kit/layout/Box";
import { Cluster } from "@/kit/layout/layout";

interface Props {
  readonly label: string;
  readonly value: number;
  readonly most: number;
  readonly onChange: (value: number) => void;
}

/** A whole number from 0 to `most`. The box takes only digits, and never shows another number. */
export function Stepper({ label, value, most, onChange }: Props): ReactElement {
  const id = useId();
  const [emptied, setEmptied] = useState(false);
  const step = (by: -1 | 1, sign: string): ReactElement => (
    <Button
      aria-label={`${label} ${sign}1`}
      inactive={value + by < 0 || value + by > most}
      onClick={() => onChange(value + by)}
    >
      {sign}
    </Button>
  );
  return (
    <Cluster justify="end" gap={1} className={classes(entry.entry, styles.stepper)}>
      <label htmlFor={id}>{label}</label>
      {step(-1, "−")}
      <input
        id={id}
        className="text-box"
        inputMode="numeric"
        autoComplete="off"
        value={emptied ? "" : value}
        onFocus={({ target }) => target.select()}
        onBlur={() => setEmptied(false)}
        onChange={({ target: { value: text } }) => {
          setEmptied(text === "");
          if (/^\d+$/.test(text)) onChange(Math.min(Number(text), most));
        }}
      />
      {step(1, "+")}
    </Cluster>
  );
}
