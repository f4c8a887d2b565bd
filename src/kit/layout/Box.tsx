import type { CSSProperties, ElementType, HTMLAttributes, ReactElement, Ref } from "react";

/** How a thing looks. `P` and `N` are the verdicts, and their tints lie behind sticks or digits. */
export type Look =
  | "P"
  | "N"
  | "P-tint"
  | "N-tint"
  | "unknown"
  | "outline"
  | "wash"
  | "wood"
  | "ink"
  | "touch"
  | "chosen";

export type Size = "xs" | "s" | "m" | "l" | "xl" | "2xl";
export type Space = 0 | 1 | 2 | 3 | 4 | 5 | 6;
export type Vars = Readonly<Record<string, string | number | undefined>>;

/** What every piece of the kit takes. */
export interface BoxProps extends HTMLAttributes<HTMLElement> {
  readonly as?: ElementType;
  readonly ref?: Ref<HTMLElement>;
  readonly look?: Look | false;
  /** A ring round it: the thing in play, the reader's cursor, or the cause of a mistake. */
  readonly outline?: "current" | "cursor" | "wrong" | false;
  /** Plays once when it mounts, after `--delay`. */
  readonly motion?: "appear" | "pop" | "drop" | "flip" | false;
  readonly size?: Size;
  readonly pad?: Space | readonly [block: Space, inline: Space];
  /** The widest that it may be. It is then centred. */
  readonly width?: string;
  /** CSS variables, named without their dashes. */
  readonly vars?: Vars;
}

/** `{ stick: "2rem" }` as the style `--stick: 2rem`. */
export function cssVars(vars: Vars): CSSProperties {
  return Object.fromEntries(Object.entries(vars).map(([name, value]) => [`--${name}`, value]));
}

export function space(step: Space): string {
  return step === 0 ? "0" : `var(--space-${step})`;
}

export function classes(...names: readonly (string | undefined)[]): string | undefined {
  return names.filter(Boolean).join(" ") || undefined;
}

/** Any element, with a look, a size and padding from the scales. */
export function Box(props: BoxProps): ReactElement {
  const { as: Tag = "div", look, outline, motion, size, pad, width, vars, style, ...rest } = props;
  return (
    <Tag
      data-look={look || undefined}
      data-outline={outline || undefined}
      data-motion={motion || undefined}
      style={{
        fontSize: size && `var(--text-${size})`,
        padding: pad === undefined ? undefined : [pad].flat().map(space).join(" "),
        ...(width && { width: `min(100%, ${width})`, marginInline: "auto" }),
        ...(vars && cssVars(vars)),
        ...style,
      }}
      {...rest}
    />
  );
}
