import { range } from "d3-array";
import type { ReactElement, ReactNode } from "react";
import { Board, Spot } from "@/kit/boards/Board";
import { Beside, Note, Stack, Tiles } from "@/kit/layout/layout";
import { Plot, type PlotProps } from "@/kit/plot/Plot";
import { Label, Svg } from "@/kit/plot/marks";
import styles from "./Drawing.module.css";
import { MARGIN, type Point, WIDTH } from "./geometry";
import { useText } from "./text";

/** A drawing taller than this is enlarged less, so that a laptop shows it with its buttons. */
const TALL = 350;

export interface DrawingProps extends Pick<PlotProps, "label" | "keys" | "onPoint" | "children"> {
  /** With a `gap`, a line is ruled for each number of sticks. */
  readonly layout: { readonly height: number; readonly gap?: number };
  /** What can be pressed, in the order of the keys. A `level` is as wide as the drawing. */
  readonly spots?: readonly (Point & { label: string; level?: boolean; pick: () => void })[];
  /** Buttons that act on the chosen position. */
  readonly under?: ReactNode;
  /** Stands beside the drawing, or above it on a phone. */
  readonly aside: ReactNode;
  /** On a phone it goes under the drawing instead, near the buttons. */
  readonly asideLast?: boolean;
}

/** A tree or a graph, whose children are SVG in its own units, and what stands beside it. */
export function Drawing(props: DrawingProps): ReactElement {
  const { layout, spots, under, aside, asideLast, children, ...rest } = props;
  const { height, gap } = layout;
  const t = useText();
  const width = `var(--drawing, ${height > TALL ? 23.5 : 28}rem)`;
  const levels = gap && {
    label: t("level"),
    ticks: range(MARGIN, height, gap),
    format: (y: number) => (height - MARGIN - y) / gap,
    grid: true,
  };
  const plot = (
    <Plot
      {...rest}
      x={{ domain: [0, WIDTH] }}
      y={{ domain: [height, 0], ...(levels || {}) }}
      width={width}
      controls={spots !== undefined}
    >
      <Svg>{children}</Svg>
      {spots?.map(({ x, y, label, level, pick }) => (
        <Label
          key={level ? label : `${x} ${y}`}
          as={Spot}
          at={[x, y]}
          className={styles.spot}
          data-level={level}
          aria-label={label}
          onClick={pick}
        />
      ))}
    </Plot>
  );
  return (
    <Beside widths={[width, "15rem"]} gap={[3, 5]} className={styles.layout}>
      <div className={styles.aside} data-last={asideLast}>
        {aside}
      </div>
      <Stack gap={2}>
        {spots ? <Board label={t("positions")}>{plot}</Board> : plot}
        {under && (
          <Tiles columns={2} tile="8.5rem" gap={2} className={styles.under}>
            {under}
          </Tiles>
        )}
      </Stack>
    </Beside>
  );
}

/** Running counts, each under its name. */
export function Tallies(counts: { positions: number; games?: number }): ReactElement {
  const t = useText();
  const names = (["positions", "games"] as const).filter((name) => name in counts);
  return (
    <Tiles as="dl" columns={[1, names.length]} gap={5}>
      {names.map((name) => (
        <Stack key={name} gap={0} align="center" size="2xl">
          <Note as="dt" size="m">
            {t(`tally.${name}`)}
          </Note>
          <dd>
            <b>{counts[name]}</b>
          </dd>
        </Stack>
      ))}
    </Tiles>
  );
}
