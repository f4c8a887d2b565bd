import { range } from "d3-array";
import type { ReactElement } from "react";
import { Stick } from "./Stick";
import styles from "./Sticks.module.css";

/** Bare rows of sticks as an illustration, with no labels. Their height is `--stick`. */
export function Sticks({ heaps }: { heaps: readonly number[] }): ReactElement {
  return (
    <span className={styles.sticks}>
      {heaps.map((heap, row) => (
        <span key={row}>
          {range(heap).map((index) => (
            <Stick key={index} seed={row * 5 + index} />
          ))}
        </span>
      ))}
    </span>
  );
}
