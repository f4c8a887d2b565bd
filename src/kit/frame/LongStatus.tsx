import type { ReactElement, ReactNode } from "react";
import styles from "./LongStatus.module.css";

interface Props {
  /** The lines to keep room for in a wide frame, and in a narrow one. */
  readonly lines?: readonly [wide: number, narrow: number];
  readonly children: ReactNode;
}

/** A status that may run long. It keeps the room, so the buttons under it stay where they are. */
export function LongStatus({ lines: [wide, narrow] = [2, 3], children }: Props): ReactElement {
  const style: object = { "--wide-lines": wide, "--narrow-lines": narrow };
  return (
    <span className={styles.status} style={style}>
      {children}
    </span>
  );
}
