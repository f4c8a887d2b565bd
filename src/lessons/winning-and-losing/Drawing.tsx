import { range } from "d3-array";
import { scaleLinear } from "d3-scale";
import type { ReactElement, ReactNode } from "react";
import { Board, CursorBoard, Spot } from "@/kit/boards/Board";
import type { Keys } from "@/kit/controls/keys";
import { Beside, Note, Stack, Tiles } from "@/kit/layout/layout";
import { percent } from "@/kit/plot/scales";
import styles from "./Drawing.module.css";
import { MARGIN, type Point, WIDTH } from "./geometry";
import { useText } from "./text";

/** A drawing taller than this is enlarged less, so that a laptop shows it with its buttons. */
const TALL = 350;

export interface DrawingProps {
  /** The drawing in words. */
  readonly label: string;
  readonly children: ReactNode;
  /** For positions too small to be spots: the drawing moves a cursor of its own. */
  readonly cursor?: { readonly keys: Keys; readonly onPoint: (point: Point) => void };
  /** With a `gap`, a line is ruled for each number of sticks. */
  readonly layout: { readonly height: number; readonly gap?: number };
  /** What can be pressed, in the order of the keys. */
  readonly spots?: readonly (Point & { label: string; pick: () => void })[];
  /** Buttons that act on the chosen position. */
  readonly under?: ReactNode;
  /** Stands beside the drawing, or above it on a phone. */
  readonly aside: ReactNode;
  /** On a phone it goes under the drawing instead, near the buttons. */
  readonly asideLast?: boolean;
}

/** A tree or a graph, whose children are SVG in its own units, and what stands beside it. */
export function Drawing(props: DrawingProps): ReactElement {
  const { label, layout, spots, cursor, under, aside, asideLast, children } = props;
  const { height, gap } = layout;
  const t = useText();
  const width = `var(--drawing, ${height > TALL ? 23.5 : 28}rem)`;
  const levels = gap ? range(MARGIN, height, gap).reverse() : [];
  const [across, down] = [scaleLinear([0, WIDTH], [0, 100]), scaleLinear([0, height], [0, 100])];
  const picture = (
    <svg
      viewBox={`0 0 ${WIDTH} ${height}`}
      className={styles.picture}
      role="img"
      aria-label={label}
      aria-hidden={cursor && true}
      onClick={({ currentTarget, clientX, clientY }) => {
        const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
          currentTarget.getScreenCTM()?.inverse(),
        );
        cursor?.onPoint({ x, y });
      }}
    >
      {levels.map((y, count) => (
        <g key={y} className={styles.level}>
          <line x1={y === MARGIN ? 84 : 12} x2={WIDTH} y1={y} y2={y} />
          <text y={y + 4}>{y === MARGIN ? t("level", { count }) : count}</text>
        </g>
      ))}
      {children}
    </svg>
  );
  const board = spots && (
    <Board label={t("positions")}>
      {picture}
      {spots.map(({ x, y, label, pick }) => (
        <Spot
          key={`${x} ${y}`}
          label={label}
          className={styles.spot}
          style={{ left: percent(across(x)), top: percent(down(y)) }}
          onClick={pick}
        />
      ))}
    </Board>
  );
  return (
    <Beside widths={[width, "15rem"]} gap={[3, 5]} className={styles.layout}>
      <div className={styles.aside} data-last={asideLast}>
        {aside}
      </div>
      <Stack gap={2} width={width}>
        {cursor ? (
          <CursorBoard label={label} keys={cursor.keys}>
            {picture}
          </CursorBoard>
        ) : (
          (board ?? picture)
        )}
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
