import { type ReactElement, type ReactNode, useState } from "react";
import { Stack } from "../layout/layout";
import styles from "./Spoiler.module.css";

/** A verdict or its working, inside a figure: not on the page, for anyone, until asked for. */
export function Spoiler({ label, children }: { label: string; children: ReactNode }): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <details className={styles.spoiler} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{label}</summary>
      {open && <Stack className={styles.body}>{children}</Stack>}
    </details>
  );
}
