import type { ReactElement } from "react";
import { Box, type BoxProps, classes } from "@/kit/layout/Box";
import { percent, useScales } from "@/kit/plot/scales";
import styles from "./Span.module.css";

/** A box over `count` heaps of a plot. It glides when they change. */
export function Span(props: BoxProps & { first: number; count: number }): ReactElement {
  const { first, count, className, ...box } = props;
  const { x } = useScales();
  const place = { left: percent(x(first - 0.5)), width: percent(x(count) - x(0)) };
  return <Box {...box} className={classes(styles.span, className)} style={place} />;
}
