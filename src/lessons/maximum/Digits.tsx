import type { ReactElement } from "react";
import { bitLength } from "@/solver/binary";
import { underHalfValue } from "@/solver/games/maximum/theorem";
import styles from "./Digits.module.css";
import { useText } from "./text";

/** The most that fits across a phone. */
export const LARGEST_HEAP = 1023;

/** A heap in binary, with a bracket under the digits that spell its value. */
export function Digits({ heap, counted }: { heap: number; counted?: boolean }): ReactElement {
  const t = useText();
  const value = underHalfValue(heap);
  const binary = heap.toString(2);
  const kept = bitLength(value);
  const tiles = (digits: string): ReactElement[] =>
    Array.from(digits, (digit, index) => <span key={index}>{digit}</span>);

  return (
    <div
      className={styles.digits}
      role="img"
      aria-label={t("digits.label", { heap, binary, value })}
    >
      <span className={styles.above}>
        {t(counted ? "digits.counted" : "digits.binary", { heap, count: binary.length })}
      </span>
      <span className={styles.kept}>{tiles(binary.slice(0, kept))}</span>
      <span className={styles.dropped} key={heap}>
        {tiles(binary.slice(kept))}
      </span>
      <span className={styles.value}>{t("digits.value", { value })}</span>
    </div>
  );
}
