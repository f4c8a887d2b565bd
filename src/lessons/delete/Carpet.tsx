import { group } from "d3-array";
import { type CSSProperties, type ReactElement, memo } from "react";
import { box } from "@/solver/box";
import { deleteValue } from "@/solver/games/delete/theorem";
import styles from "./ValueMap.module.css";

/** The values of Delete Nim, deeper as they grow. The centre of cell (x, y) is the point (x, −y). */
export const Carpet = memo(function Carpet(props: { across: number; up: number }): ReactElement {
  const cells = group(box([props.across - 1, props.up - 1]), deleteValue);
  const highest = Math.max(...cells.keys());
  return (
    <g transform="translate(-.44 -.44)">
      {[...cells].map(([value, places]) => (
        <path
          key={value}
          className={value === 0 ? styles.zero : styles.value}
          style={{ "--depth": ((value / highest) ** 1.5).toFixed(2) } as CSSProperties}
          d={places.map(([x = 0, y = 0]) => `M${x} ${-y}h.88v.88h-.88z`).join("")}
        />
      ))}
    </g>
  );
});
