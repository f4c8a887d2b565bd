import { type ReactElement, useId, useState } from "react";
import { wholeField } from "@/solver/input/fields";
import { Refusal, attempt } from "@/solver/refusal";
import { Button } from "@/kit/controls/Button";
import entry from "@/kit/controls/Entry.module.css";
import styles from "@/kit/controls/stepper.module.css";
import { classes, space } from "@/kit/layout/Box";
import { Cluster } from "@/kit/layout/layout";
import { Problem } from "./Problem";
import { InlineText } from "./InlineText";
import { useText } from "./text";

interface Props {
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  readonly onChange: (value: number) => void;
  /** Adds buttons for one less and one more. */
  readonly steps?: boolean;
}

/** A whole number to type or step. One that does not fit stays in its box, with the cause. */
export function NumberBox({ label, value, least, most, onChange, steps }: Props): ReactElement {
  const t = useText();
  const id = useId();
  const [refused, setRefused] = useState<{ over: string; text: string; refusal: Refusal }>();
  const over = `${value} ${most}`;
  const fault = refused?.over === over ? refused : undefined;

  const read = (text: string): void => {
    const next = attempt(() => wholeField(least, most).read(text));
    setRefused(next instanceof Refusal ? { over, text, refusal: next } : undefined);
    if (!(next instanceof Refusal)) onChange(next);
  };
  const step = (by: -1 | 1): ReactElement => (
    <Button
      aria-label={t(by < 0 ? "less" : "more", { name: label })}
      inactive={value + by < least || value + by > most}
      onClick={() => read(String(value + by))}
    >
      {by < 0 ? "−" : "+"}
    </Button>
  );

  return (
    <Cluster justify="start" gap={1} className={classes(entry.entry, styles.stepper)}>
      <label htmlFor={id} style={{ marginInlineEnd: space(1) }}>
        {label}
      </label>
      {steps && step(-1)}
      <InlineText
        look="number"
        id={id}
        text={fault?.text ?? String(value)}
        most={12}
        problem={fault && `${id}-problem`}
        onChange={read}
      />
      {steps && step(1)}
      {fault && <Problem id={`${id}-problem`} refusal={fault.refusal} />}
    </Cluster>
  );
}
