import { range } from "d3-array";
import type { ReactElement, ReactNode } from "react";
import { Box, type BoxProps, classes } from "../layout/Box";
import styles from "./Bundle.module.css";
import { Stick, type StickState } from "./Stick";

interface Props extends BoxProps {
  readonly count: number;
  /** Draws a band round two sticks or more. */
  readonly tied?: boolean;
  readonly stateOf?: (index: number) => StickState;
}

/** Sticks side by side, to look at: `--stick` tall, and `--spread` times that apart. */
export function Bundle({ count, tied, stateOf, className, ...box }: Props): ReactElement {
  return (
    <Box
      as="span"
      {...box}
      className={classes(styles.bundle, className)}
      data-tied={(tied && count > 1) || undefined}
    >
      {range(count).map((index) => (
        <Stick key={index} state={stateOf?.(index)} seed={tied ? undefined : index} />
      ))}
    </Box>
  );
}

interface LabelProps extends BoxProps {
  readonly count: ReactNode;
  /** The count is what a move being chosen would leave. */
  readonly changed?: boolean;
}

/** The size of a row, with its name beneath. */
export function RowLabel({
  count,
  changed,
  children,
  className,
  ...box
}: LabelProps): ReactElement {
  return (
    <Box as="span" aria-hidden="true" {...box} className={classes(styles.label, className)}>
      <b data-changed={changed === true || undefined}>{count}</b>
      {children}
    </Box>
  );
}
