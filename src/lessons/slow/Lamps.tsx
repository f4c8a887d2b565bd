import type { ReactElement } from "react";
import { isLit } from "@/solver/games/slow/theorem";
import { Lamp } from "./Lamp";
import styles from "./layout.module.css";
import { useText } from "./text";

/** The heaps from smallest to largest, each under its lamp. */
export function Lamps({ heaps }: { heaps: readonly number[] }): ReactElement {
  const t = useText();
  const sorted = heaps.toSorted((a, b) => a - b);
  const name = sorted.map((heap) => t(isLit(heap) ? "odd" : "even"));
  return (
    <span className={styles.lamps} role="img" aria-label={t("lamps", { heaps: sorted, name })}>
      {sorted.map((heap, at) => (
        <Lamp key={at} lit={isLit(heap)}>
          {heap}
        </Lamp>
      ))}
    </span>
  );
}
