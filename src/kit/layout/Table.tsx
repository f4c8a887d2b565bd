import type { ReactElement } from "react";
import { Box, type BoxProps, classes } from "./Box";
import styles from "./Table.module.css";

interface Props extends BoxProps {
  /** A line under each row, a box round each cell, or a gap between cells that wear a look. */
  readonly rules?: "rows" | "cells" | "gaps";
}

/** A table of numbers with quiet headings. Its rows are `--row` tall, and a cell may wear a look. */
export function Table({ rules, className, ...box }: Props): ReactElement {
  return (
    <Box as="table" {...box} className={classes(styles.table, className)} data-rules={rules} />
  );
}
