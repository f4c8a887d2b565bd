import type { ReactElement } from "react";
import type { Form, Spot } from "@/solver/games/surfaces/forms";
import { cssVars } from "@/kit/layout/Box";
import { Body } from "./Body";
import styles from "./Drawing.module.css";
import { CROSSCAP, MARGIN, PITCH, SECTIONS, curveOf, widthOf } from "./shape";

interface Props {
  readonly form: Form;
  readonly spot: Spot;
  readonly layers: number;
}

/** How far each lip of a cut draws back. */
const GAPE = { handle: 6.5, waist: 10 };
const SIDES = [-1, 1];

/** A surface that has been cut along a loop. Its holes are dark until the drawing is capped. */
export function Opened({ form, spot, layers }: Props): ReactElement {
  const body = <Body {...form} layers={layers} />;
  const left = spot.at * PITCH;

  if (spot.on === "crosscap" || spot.on === "every") {
    const { y, r } = CROSSCAP;
    const across = `M${left - r} ${y}H${left + (form.crosscaps - 1) * PITCH + r}`;
    return (
      <>
        {body}
        {spot.on === "every" ? (
          <path className={styles.slit} d={curveOf(form, spot).front + across} />
        ) : (
          <circle className={styles.hole} cx={left} cy={y} r={r + 1} />
        )}
      </>
    );
  }

  const { x, y, rx, ry } = SECTIONS[spot.on];
  const gape = GAPE[spot.on];
  const cut = left + x;
  const half = (side: number): ReactElement => {
    const box = { x: side < 0 ? cut - widthOf(form) : cut, y: -MARGIN };
    const size = { width: widthOf(form), height: 2 * MARGIN };
    return (
      <svg {...box} {...size} viewBox={`${box.x} ${box.y} ${size.width} ${size.height}`}>
        {body}
      </svg>
    );
  };
  return (
    <>
      {spot.on === "handle" && (
        <>
          {body}
          <rect
            className={styles.gap}
            x={cut - gape}
            y={y - ry - 2}
            width={2 * gape}
            height={2 * ry + 5}
          />
        </>
      )}
      {SIDES.map((side) => (
        <g key={side} className={styles.lip} style={cssVars({ gape: `${side * gape}px` })}>
          {spot.on === "waist" && half(side)}
          <ellipse
            className={styles.hole}
            cx={cut}
            cy={spot.on === "handle" ? y + 0.8 : y}
            rx={rx}
            ry={ry}
          />
        </g>
      ))}
    </>
  );
}
