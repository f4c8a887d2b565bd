import type { ComponentProps, ReactElement } from "react";
import type { Point } from "./scales";
import { curve, lines } from "./shapes";

/** A colour of `site/styles/tokens.css`. */
export type Tone =
  | "ink"
  | "muted"
  | "faint"
  | "line"
  | "line-strong"
  | "card"
  | "wash"
  | "on-fill"
  | "lose"
  | "lose-tint"
  | "win"
  | "win-line"
  | "win-tint"
  | "touch"
  | "touch-tint"
  | "alarm"
  | "leaf"
  | "cocoa"
  | "wood"
  | "wood-shade"
  | "head";

export interface Paint extends Omit<
  ComponentProps<"path">,
  "fill" | "stroke" | "width" | "points" | "clip"
> {
  readonly stroke?: Tone;
  readonly fill?: Tone;
  /** In pixels on the screen, however the drawing is scaled. `strokeWidth` scales with it. */
  readonly width?: number;
  readonly dashed?: boolean;
  /** The line is drawn from its start when it mounts. It needs `strokeWidth`, not `width`. */
  readonly drawn?: boolean;
}

export function colour(tone: Tone | undefined): string {
  return tone === undefined ? "none" : `var(--${tone})`;
}

/** An SVG path in the book's colours, with round ends and corners. */
export function Path({ stroke, fill, width = 1.5, dashed, drawn, ...rest }: Paint): ReactElement {
  const line = stroke && {
    stroke: colour(stroke),
    strokeWidth: width,
    strokeLinecap: "round" as const,
    strokeLinejoin: "round" as const,
    strokeDasharray: dashed ? "4 5" : undefined,
    vectorEffect: rest.strokeWidth === undefined ? "non-scaling-stroke" : undefined,
  };
  const motion = drawn && { pathLength: 1, "data-motion": "draw" };
  return <path fill={colour(fill)} {...line} {...motion} {...rest} />;
}

interface ArrowProps extends Omit<Paint, "from" | "to"> {
  readonly from: Point;
  readonly to: Point;
  /** How far its middle bows out, to the right of its way. */
  readonly bend?: number;
  /** The length of its head. */
  readonly head: number;
}

/** An arrow in the coordinates of its SVG, which must not be stretched. */
export function Arrow({ from, to, bend = 0, head, ...paint }: ArrowProps): ReactElement {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const bow = (2 * bend) / (Math.hypot(across, down) || 1);
  const control: Point = [from[0] + across / 2 - down * bow, from[1] + down / 2 + across * bow];
  const back = Math.atan2(control[1] - to[1], control[0] - to[0]);
  const barb = (turn: number): Point => [
    to[0] + head * Math.cos(back + turn),
    to[1] + head * Math.sin(back + turn),
  ];
  const d = curve(from, control, to) + lines([[barb(0.5), to, barb(-0.5)]]);
  return <Path stroke="ink" d={d} {...paint} />;
}
