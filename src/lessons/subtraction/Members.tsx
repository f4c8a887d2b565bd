import { range } from "d3-array";
import type { ReactElement } from "react";
import { Button } from "@/kit/controls/Button";
import styles from "./Members.module.css";
import { LARGEST_MEMBER } from "./games";
import { useText } from "./text";

interface Props {
  readonly set: readonly number[];
  readonly onChange: (set: readonly number[]) => void;
}

const AMOUNTS = range(1, LARGEST_MEMBER + 1);

/** A toggle for each amount that may be taken. The only member of a set stays in it. */
export function Members({ set, onChange }: Props): ReactElement {
  const t = useText();
  const toggle = (amount: number): void => {
    const next = AMOUNTS.filter((other) => set.includes(other) !== (other === amount));
    if (next.length > 0) onChange(next);
  };
  return (
    <div className={styles.members} role="group" aria-label={t("members")}>
      <span aria-hidden="true">{t("members")}</span>
      {AMOUNTS.map((amount) => (
        <Button key={amount} aria-pressed={set.includes(amount)} onClick={() => toggle(amount)}>
          {amount}
        </Button>
      ))}
    </div>
  );
}
