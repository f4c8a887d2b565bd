import type { ComponentProps, ReactElement, ReactNode } from "react";
import { Spot } from "@/kit/boards/Board";
import { Plot } from "@/kit/plot/Plot";
import { Label, Svg } from "@/kit/plot/layers";
import type { Point } from "@/kit/plot/scales";
import styles from "./Graph.module.css";
import { HEIGHT, WIDTH } from "./layout";

/** A graph's `lines`, which are SVG, under its vertices and knots. The board round it has the name. */
export function Drawing(props: { lines: ReactNode; children: ReactNode }): ReactElement {
  return (
    <Plot x={{ domain: [0, WIDTH] }} y={{ domain: [HEIGHT, 0] }}>
      <Svg>{props.lines}</Svg>
      {props.children}
    </Plot>
  );
}

type Props = ComponentProps<typeof Spot> & { readonly at: Point | undefined };

export function Vertex({ at = [0, 0], ...spot }: Props): ReactElement {
  return (
    <Label at={at}>
      <Spot className={styles.vertex} look="ink" size="s" {...spot} />
    </Label>
  );
}

/** The button on an edge that shows its weight. */
export function Knot({ at = [0, 0], ...spot }: Props): ReactElement {
  const look = spot.inactive ? "outline" : "touch";
  return (
    <Label at={at}>
      <Spot className={styles.knot} look={look} size="l" pad={[0, 1]} {...spot} />
    </Label>
  );
}
