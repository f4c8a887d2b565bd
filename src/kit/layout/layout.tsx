import type { CSSProperties, ReactElement } from "react";
import { Box, type BoxProps, type Space, classes, space } from "./Box";
import styles from "./layout.module.css";

type Align = "start" | "center" | "end" | "stretch" | "baseline";

export interface LayoutProps extends BoxProps {
  readonly gap?: Space | readonly [rows: Space, columns: Space];
  /** Across the direction in which the children run. */
  readonly align?: Align;
}

/** A value for a wide frame and one for a narrow one, or one for both. */
export type ByWidth<T> = T | readonly [wide: T, narrow: T];

function byWidth<T extends string | number>(value: ByWidth<T>): readonly [T, T] {
  return typeof value === "object" ? value : [value, value];
}

function laidOut(
  name: string,
  props: Omit<LayoutProps, "align">,
  own: CSSProperties,
): ReactElement {
  const { gap, className, style, ...box } = props;
  const gaps = gap === undefined ? undefined : [gap].flat().map(space).join(" ");
  return (
    <Box
      {...box}
      className={classes(styles[name], className)}
      style={{ gap: gaps, ...own, ...style }}
    />
  );
}

/** One thing above another. */
export function Stack({ align, ...props }: LayoutProps): ReactElement {
  const textAlign = align === "center" ? align : undefined;
  return laidOut("stack", props, { justifyItems: align, textAlign });
}

interface ClusterProps extends LayoutProps {
  readonly justify?: "start" | "center" | "end" | "space-between";
  readonly nowrap?: boolean;
}

/** Things in a centred line, which wraps. */
export function Cluster({ align, justify, nowrap, ...props }: ClusterProps): ReactElement {
  const flexWrap = nowrap ? "nowrap" : undefined;
  return laidOut("cluster", props, { alignItems: align, justifyContent: justify, flexWrap });
}

const track = (width: string): string => (width === "auto" ? width : `minmax(0, ${width})`);

/** Side by side in a wide frame, each at most as wide as its entry in `widths`; else stacked. */
export function Beside(props: LayoutProps & { widths?: readonly string[] }): ReactElement {
  const { widths = ["1fr", "1fr"], align, vars, ...rest } = props;
  const tracks = widths.map(track).join(" ");
  return laidOut("beside", { ...rest, vars: { tracks, ...vars } }, { alignItems: align });
}

export interface TilesProps extends LayoutProps {
  readonly columns: ByWidth<number>;
  /** The widest that a tile may be. */
  readonly tile?: string;
}

/** Equal columns. */
export function Tiles({ columns, tile = "1fr", align, vars, ...props }: TilesProps): ReactElement {
  const [wide, narrow] = byWidth(columns).map((count) => `repeat(${count}, ${track(tile)})`);
  const own = { tracks: wide, "narrow-tracks": narrow, ...vars };
  return laidOut("tiles", { ...props, vars: own }, { justifyItems: align });
}

interface NoteProps extends BoxProps {
  readonly align?: "start" | "center" | "end";
  /** Keeps room for this many lines, so that a change of words moves nothing. */
  readonly lines?: ByWidth<number>;
}

/** Quiet words in a drawing. A `<b>` in it is in full ink. */
export function Note({ align, lines, className, vars, style, ...box }: NoteProps): ReactElement {
  const [wide, narrow] = lines === undefined ? [] : byWidth(lines);
  return (
    <Box
      as="span"
      {...box}
      className={classes(styles.note, className)}
      data-lines={lines && ""}
      vars={{ lines: wide, "narrow-lines": narrow, ...vars }}
      style={{ textAlign: align, ...style }}
    />
  );
}

/** A number or a word in a box `--token` across. It widens for a long one. */
export function Token({ className, ...box }: BoxProps): ReactElement {
  return <Box as="span" {...box} className={classes(styles.token, className)} />;
}
