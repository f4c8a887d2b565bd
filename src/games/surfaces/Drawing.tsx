import type { ReactElement, ReactNode } from "react";
import { type Form, type Spot, formOf } from "@/solver/games/surfaces/forms";
import type { Surface } from "@/solver/games/surfaces/theorem";
import { cssVars } from "@/kit/layout/Box";
import { Cluster } from "@/kit/layout/layout";
import { Body } from "./Body";
import styles from "./Drawing.module.css";
import { Opened } from "./Opened";
import { MARGIN, PITCH, curveOf, widthOf } from "./shape";

/** Contours enough for the shading to look smooth at each size. */
export const LAYERS = { small: 4, board: 12, large: 24 };

/** A loop on a form, with the part that runs behind it dashed. */
export function Curve(props: { form: Form; spot: Spot; lit?: boolean }): ReactElement {
  const { front, back } = curveOf(props.form, props.spot);
  return (
    <g className={styles.curve} data-lit={props.lit === true || undefined}>
      {back && <path className={styles.back} d={back} />}
      <path className={styles.casing} d={front} />
      <path d={front} />
    </g>
  );
}

interface Props {
  readonly form: Form;
  readonly layers?: number;
  /** The loop along which it has been cut. */
  readonly cut?: Spot;
  readonly capped?: boolean;
  /** SVG to lay on the surface. */
  readonly children?: ReactNode;
}

/** A surface, each of whose lobes takes the CSS length `--pitch`. */
export function Drawing(props: Props): ReactElement {
  const { form, layers = LAYERS.small, cut, capped = false, children } = props;
  const width = widthOf(form);
  return (
    <svg
      className={styles.drawing}
      viewBox={`${-MARGIN} ${-MARGIN} ${width} ${2 * MARGIN}`}
      style={cssVars({ lobes: width / PITCH })}
      data-capped={capped || undefined}
      aria-hidden="true"
    >
      {cut ? (
        <Opened key={`${cut.on} ${cut.at}`} form={form} spot={cut} layers={layers} />
      ) : (
        <Body {...form} layers={layers} />
      )}
      {children}
    </svg>
  );
}

/** Some surfaces side by side. */
export function Pieces(props: { pieces: readonly Surface[]; layers?: number }): ReactElement {
  return (
    <Cluster as="span" gap={0} align="stretch" nowrap>
      {props.pieces.map((piece, index) => (
        <Drawing key={index} form={formOf(piece)} layers={props.layers} />
      ))}
    </Cluster>
  );
}
