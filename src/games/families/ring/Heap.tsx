import { range } from "d3-array";
import { type ReactElement, memo } from "react";
import { Stick, stickStates } from "@/kit/boards/Stick";
import { cssVars } from "@/kit/layout/Box";
import styles from "./Ring.module.css";

interface Props {
  readonly name: string;
  readonly size: number;
  readonly lifted?: number;
  /** How many the last move took. They linger, faintly. */
  readonly taken?: number;
}

/** Past this many, the sticks stand in two tiers. */
const TIER = 8;

/** What stands on one plate: the sticks, with the heap's letter and what a move would leave. */
export const Heap = memo(function Heap({ name, size, lifted = 0, taken = 0 }: Props): ReactElement {
  const slots = size + taken;
  const tiers = slots > TIER ? 2 : 1;
  const across = Math.ceil(slots / tiers) || 1;
  const stateOf = stickStates(size, lifted, taken);
  return (
    <>
      <span className={styles.sticks} style={cssVars({ tiers, across })}>
        {range(slots).map((slot) => (
          <Stick key={slot} state={stateOf(slot)} seed={slot + name.charCodeAt(0)} />
        ))}
      </span>
      <span>
        {name} <b>{size - lifted}</b>
      </span>
    </>
  );
});
