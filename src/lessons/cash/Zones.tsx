import type { CSSProperties, ReactElement } from "react";
import { staircaseOf } from "@/solver/games/cash/staircase";
import { FAMILY } from "./game";
import { useText } from "./text";
import styles from "./Zones.module.css";

/** Places a part by a transform, so that it glides when the heap changes. */
const at = (x: number, y: number, across = 1, up = 1): CSSProperties => ({
  transform: `translate(${x}px, ${-y}px) scale(${across}, ${up})`,
});

function Label({ x, y, text }: { x: number; y: number; text: string }): ReactElement {
  const width = 0.42 * text.length + 0.9;
  return (
    <g className={styles.label} style={at(x, y)}>
      <rect x={`${-width / 2}em`} y="-0.75em" width={`${width}em`} height="1.5em" rx="0.3em" />
      <text y="0.32em">{text}</text>
    </g>
  );
}

/** The borders and names of the zones, over a map whose purses run from 0 to `most`. */
export function Zones({ n, most }: { n: number; most: number }): ReactElement {
  const t = useText();
  const { left, right, bottom, top } = staircaseOf(FAMILY, n);
  const edge = most + 0.5;
  const [richX, richY, level] = [(right + edge) / 2, (top + edge) / 2, (bottom + top) / 2];
  const borders = [
    { d: `M0 .5V${-edge}`, style: at(right, 0) },
    { d: `M-.5 0H${edge}`, style: at(0, top) },
    { d: "M0 0H1V-1H0z", style: at(left, bottom, right - left, top - bottom) },
    { d: "M0 0h-1.6", style: at(left, level) },
  ];
  return (
    <>
      {[styles.casing, styles.border].map((className) =>
        borders.map((border) => <path key={border.d} className={className} {...border} />),
      )}
      <Label x={richX} y={richY} text={t("zone.bothRich")} />
      <Label x={richX} y={bottom / 2} text={t("zone.moverRich")} />
      <Label x={right / 2} y={richY} text={t("zone.opponentRich")} />
      <Label x={left / 2} y={bottom / 2 - 0.5} text={t("zone.poor")} />
      <Label x={left - 3.9} y={level} text={t("zone.staircase")} />
    </>
  );
}
