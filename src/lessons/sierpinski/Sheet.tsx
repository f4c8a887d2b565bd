import { type CSSProperties, type ReactElement, type ReactNode, useMemo } from "react";
import type { Gasket } from "@/solver/sierpinski/graph";
import styles from "./Sheet.module.css";
import { HEIGHT, SIDE, pointOf, segments, unitOf } from "./plane";

const PAD = 22;
const BOX = { x: -SIDE / 2 - PAD, y: -PAD, width: SIDE + 2 * PAD, height: HEIGHT + 2 * PAD };

/** Where a point of the plane lies on a sheet, for the HTML that stands over it. */
export function over(x: number, y: number): CSSProperties {
  const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;
  return { left: percent((x - BOX.x) / BOX.width), top: percent((y - BOX.y) / BOX.height) };
}

export function overVertex(graph: Gasket, vertex: number): CSSProperties {
  return over(...pointOf(graph, vertex));
}

interface Props {
  readonly graph: Gasket;
  /** What the picture shows, for a screen reader. */
  readonly label?: string;
  /** Leaves out the graph's own edges. */
  readonly bare?: boolean;
  /** SVG, in which `--branch` is a width of line to suit the level. */
  readonly children?: ReactNode;
  readonly overlay?: ReactNode;
}

/** A Sierpinski graph, drawn faintly, to grow things on. */
export function Sheet({ graph, label, bare = false, children, overlay }: Props): ReactElement {
  const lattice = useMemo(() => (bare ? "" : segments(graph, graph.edges)), [graph, bare]);
  const branch = Math.min(11, 0.52 * unitOf(graph) ** 0.68);
  return (
    <div className={styles.sheet} style={{ "--branch": `${branch.toFixed(1)}px` } as CSSProperties}>
      <svg
        viewBox={Object.values(BOX).join(" ")}
        {...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true })}
      >
        {!bare && <path className={styles.lattice} d={lattice} />}
        {children}
      </svg>
      {overlay}
    </div>
  );
}
