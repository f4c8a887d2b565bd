import type { ReactElement } from "react";
import { staircaseOf } from "@/solver/games/cash/staircase";
import type { Tone } from "@/kit/plot/Path";
import { Label } from "@/kit/plot/layers";
import { Line } from "@/kit/plot/marks";
import type { Point } from "@/kit/plot/scales";
import { FAMILY } from "./game";
import { useText } from "./text";
import styles from "./Zones.module.css";

interface BordersProps {
  readonly lines: readonly (readonly Point[])[];
  readonly stroke?: Tone;
  readonly className?: string;
}

/** Lines with a pale edge, so that they show over squares and rings alike. */
export function Borders({ lines, stroke = "ink", className }: BordersProps): ReactElement[] {
  const drawn = (tone: Tone, width: number): ReactElement[] =>
    lines.map((points, index) => (
      <Line
        key={`${tone} ${index}`}
        className={className}
        points={points}
        stroke={tone}
        width={width}
      />
    ));
  return [...drawn("card", 4.5), ...drawn(stroke, 2.5)];
}

/** Once round the staircase zone of a heap. */
export function staircaseBorder(n: number): Point[] {
  const { left, right, bottom, top } = staircaseOf(FAMILY, n);
  return [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
    [left, bottom],
  ];
}

/** The borders and names of the zones, over a map whose purses run from 0 to `most`. */
export function Zones({ n, most }: { n: number; most: number }): ReactElement {
  const t = useText();
  const { left, right, bottom, top } = staircaseOf(FAMILY, n);
  const edge = most + 0.5;
  const [richX, richY, level] = [(right + edge) / 2, (top + edge) / 2, (bottom + top) / 2];
  const name = (text: string, at: Point, side?: "left"): ReactElement => (
    <Label className={styles.name} at={at} side={side} aria-hidden="true">
      {text}
    </Label>
  );
  const upright = [-0.5, edge].map((y): Point => [right, y]);
  const across = [-0.5, edge].map((x): Point => [x, top]);
  const pointer = [left - 1, left].map((x): Point => [x, level]);
  return (
    <>
      <Borders className={styles.glides} lines={[upright, across, pointer, staircaseBorder(n)]} />
      {name(t("zone.bothRich"), [richX, richY])}
      {name(t("zone.moverRich"), [richX, bottom / 2])}
      {name(t("zone.opponentRich"), [right / 2, richY])}
      {name(t("zone.poor"), [left / 2, bottom / 2 - 0.5])}
      {name(t("zone.staircase"), [left - 1, level], "left")}
    </>
  );
}
