import type { ReactElement } from "react";
import { cssVars } from "@/kit/layout/Box";
import styles from "./Coin.module.css";

interface Props {
  /** An `awaited` coin has yet to drop into its place, and a `spent` one has dropped out. */
  readonly state: "awaited" | "held" | "due" | "spent";
  /** How many coins fall before it. */
  readonly wait: number;
}

export function Coin({ state, wait }: Props): ReactElement {
  return <span className={styles.coin} data-state={state} style={cssVars({ wait })} />;
}
