import type { ReactElement } from "react";
import { show } from "@/text/phrase";
import styles from "./PositionList.module.css";
import type { Heaps } from "./positions";

/** Positions that are losing for the player to move, each as a filled blue tile. */
export function PositionList({ losing }: { losing: readonly Heaps[] }): ReactElement {
  return (
    <ul className={styles.list}>
      {losing.map((heaps) => (
        <li key={heaps.join()}>{show(heaps)}</li>
      ))}
    </ul>
  );
}
