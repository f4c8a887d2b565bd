import type { ReactElement, ReactNode } from "react";
import type { Outcome } from "@/solver/ruleset";
import { useFigureText } from "../frame/text";
import styles from "./Verdict.module.css";

interface Props {
  /** Nothing while it is not yet known. */
  readonly outcome: Outcome | undefined;
  readonly children?: ReactNode;
  /** Outlines it, as the position in play. */
  readonly current?: boolean;
}

/**
 * A position as a token, `--token` across: a filled blue square when losing for the player to
 * move, an open orange ring when winning.
 */
export function Verdict({ outcome, children, current = false }: Props): ReactElement {
  const t = useFigureText();
  return (
    <span className={styles.token} data-outcome={outcome} data-current={current || undefined}>
      {children}
      {outcome && <span className="visually-hidden"> {t(`outcome.${outcome}`)}</span>}
    </span>
  );
}
