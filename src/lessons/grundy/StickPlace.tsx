import type { ComponentProps, ReactElement } from "react";
import styles from "./StickPlace.module.css";

interface Props extends Omit<ComponentProps<"span">, "className"> {
  readonly picked: boolean;
  readonly empty?: boolean;
}

/** Room, `--place` wide, for a stick and its `Spot`. Pointing at it lights the sticks to its right. */
export function StickPlace({ picked, empty = false, ...span }: Props): ReactElement {
  return (
    <span
      {...span}
      className={styles.place}
      data-picked={picked || undefined}
      data-empty={empty || undefined}
    />
  );
}
