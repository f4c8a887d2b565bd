import { range } from "d3-array";
import { type ReactElement, memo } from "react";
import type { Form } from "@/solver/games/surfaces/forms";
import { cssVars } from "@/kit/layout/Box";
import styles from "./Drawing.module.css";
import { CROSSCAP, PITCH, contour } from "./shape";

/** How far the lightest contour lies inside the outline. A sphere has no hole to stop short of. */
const DEPTH = { tube: 10, sphere: 26 };

/** The solid, shaded by `layers` contours that shrink and brighten towards the light. */
export const Body = memo(function Body(props: Form & { readonly layers: number }): ReactElement {
  const { handles, crosscaps, layers } = props;
  const depth = handles + crosscaps === 0 ? DEPTH.sphere : DEPTH.tube;
  const { y, r } = CROSSCAP;
  const arm = Math.floor(r * Math.SQRT1_2);
  return (
    <g className={styles.body} data-crosscaps={crosscaps > 0 || undefined}>
      {range(layers).map((layer) => {
        const light = layer / (layers - 1);
        const inset = depth * light ** 1.4;
        return (
          <path
            key={layer}
            d={contour(props, inset)}
            transform={`translate(${(-0.2 * inset).toFixed(1)} ${(-0.42 * inset).toFixed(1)})`}
            style={cssVars({ light: `${Math.round(100 * light)}%` })}
          />
        );
      })}
      {range(handles, handles + crosscaps).map((at) => (
        <g key={at} className={styles.crosscap} transform={`translate(${at * PITCH} ${y})`}>
          <circle r={r} />
          <path d={`M${-arm} ${-arm}L${arm} ${arm}M${-arm} ${arm}L${arm} ${-arm}`} />
        </g>
      ))}
    </g>
  );
});
