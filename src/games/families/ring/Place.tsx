import type { ReactElement } from "react";
import { Box, type BoxProps } from "@/kit/layout/Box";
import styles from "./Ring.module.css";

interface Props extends BoxProps {
  readonly angle: number;
  /** How far it lies from the centre, if not on the circle of plates. */
  readonly reach?: number;
}

/** Any HTML at a place round a ring. It glides when its angle changes. */
export function Place({ angle, reach, ...box }: Props): ReactElement {
  return <Box as="span" {...box} className={styles.place} vars={{ angle: `${angle}deg`, reach }} />;
}
