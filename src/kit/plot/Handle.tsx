import type { ReactElement, ReactNode } from "react";
import { type Drag, useDrag } from "../controls/use-drag";
import styles from "./Plot.module.css";
import { percent, useScales } from "./scales";

/** An upright line with a grip, which is dragged along a linear x. Its plot needs `controls`. */
export function Handle(props: Omit<Drag, "unitAt"> & { children?: ReactNode }): ReactElement {
  const { x } = useScales();
  const drag = useDrag({
    ...props,
    unitAt: ({ currentTarget: { parentElement: area } }) =>
      area ? (area.getBoundingClientRect().width * (x(1) - x(0))) / 100 : undefined,
  });
  return (
    <div {...drag.props} className={styles.handle} style={{ left: percent(x(props.value)) }}>
      <span>{props.children}</span>
    </div>
  );
}
