import type { ReactElement } from "react";
import { cssVars } from "../layout/Box";
import styles from "./Stick.module.css";

/** `lifted` is about to be taken, `taken` has just been, and `gone` went earlier. */
export type StickState = "standing" | "lifted" | "taken" | "gone";

/** The state of each place in a row of `heap` sticks, which are lifted and taken from its end. */
export function stickStates(heap: number, lifted = 0, justTaken = 0): (at: number) => StickState {
  return (at) => {
    if (at < heap) return at < heap - lifted ? "standing" : "lifted";
    return at < heap + justTaken ? "taken" : "gone";
  };
}

/** Degrees. Real matches never lie quite straight. */
const LEANS = [-1.2, 0.6, -0.3, 1.3, -0.8, 0.2, 1];

interface Props {
  readonly state?: StickState;
  /** Any whole number; it picks the lean. */
  readonly seed?: number;
}

/** One match. Its height is the CSS variable `--stick`. */
export function Stick({ state = "standing", seed }: Props): ReactElement {
  const lean = seed === undefined ? 0 : (LEANS[seed % LEANS.length] ?? 0);
  return (
    <span className={styles.stick} data-state={state} style={cssVars({ lean: `${lean}deg` })} />
  );
}
