import type { ReactElement } from "react";
import { show } from "@/text/phrase";
import styles from "./Destinations.module.css";
import type { Place } from "./graph-layout";
import { nameOf } from "./positions";

/** Where a position's arrows lead. Each has a tile, since positions are full of commas already. */
export function Destinations({ from }: { from: Place }): ReactElement {
  return (
    <span role="list" className={styles.list}>
      {from.options.map(({ key, position }) => (
        <span key={key} role="listitem" className={styles.tile}>
          {show(nameOf(position))}
          <span className="visually-hidden">;</span>
        </span>
      ))}
    </span>
  );
}
