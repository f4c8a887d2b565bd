import type { ReactElement } from "react";
import type { Outcome } from "@/solver/ruleset";
import { useText } from "../text";
import styles from "./drawings.module.css";

/** A filled square or an open ring. It is SVG because printers drop CSS backgrounds. */
export function Mark({ outcome }: { outcome: Outcome }): ReactElement {
  const t = useText();
  return (
    <svg
      className={styles.mark}
      viewBox="0 0 16 16"
      role="img"
      aria-label={t(`outcome.${outcome}`)}
    >
      {outcome === "P" ? (
        <rect className={styles.losing} x="1" y="1" width="14" height="14" rx="1.5" />
      ) : (
        <circle className={styles.winning} cx="8" cy="8" r="6.4" />
      )}
    </svg>
  );
}
