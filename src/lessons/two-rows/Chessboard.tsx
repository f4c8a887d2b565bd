import { cross, range } from "d3-array";
import { type ReactElement, type ReactNode, useRef } from "react";
import type { Outcome } from "@/solver/ruleset";
import { Board, Spot } from "@/kit/boards/Board";
import { Box } from "@/kit/layout/Box";
import { Beside } from "@/kit/layout/layout";
import { Grid, type GridAxis } from "@/kit/plot/Grid";
import { Arrow, Path } from "@/kit/plot/Path";
import { Svg } from "@/kit/plot/layers";
import type { Point } from "@/kit/plot/scales";
import styles from "./Chessboard.module.css";
import { Rook } from "./Rook";
import { useText } from "./text";

/** The lengths of the two rows: squares from the left, then squares from the bottom. */
export type Square = readonly number[];

export const FARTHEST = 7;
const LINES = range(FARTHEST + 1);
/** In reading order, from the top left. */
const SQUARES = cross(LINES.toReversed(), LINES, (y, x): Point => [x, y]);
const FLAG = "M-.19 -.29h.06v.03l.38 .16-.38 .15v.24h-.06z";

export const same = (a: Square, b: Square | undefined): boolean => a.join() === b?.join();

interface SquareLook {
  readonly label: string;
  readonly enabled: boolean;
  /** `reach` is where the rook can go, and `aim` is the square about to be chosen. */
  readonly mark?: Outcome | "reach" | "aim";
}

interface Props {
  /** The rows of sticks that stand beside the board. */
  readonly children: ReactNode;
  readonly look: (square: Square) => SquareLook;
  readonly onPick: (square: Square, byFinger: boolean) => void;
  readonly onPoint?: (square: Square | undefined) => void;
  readonly rook?: Square;
  /** Where the keyboard starts. Its two numbers are picked out on the edges. */
  readonly current: Square;
  readonly arrow?: { readonly from: Square; readonly to: Square };
  /** The rook appears at the tail of each new arrow, instead of sliding from where it was. */
  readonly replay?: boolean;
}

/** A move, from the edge of one square to the edge of another. */
function Slide({
  from: [x = 0, y = 0],
  to: [toX = 0, toY = 0],
}: NonNullable<Props["arrow"]>): ReactElement {
  const [left, down] = [Math.sign(x - toX) * 0.38, Math.sign(y - toY) * 0.38];
  return (
    <Arrow
      from={[x - left, down - y]}
      to={[toX + left, -toY - down]}
      head={0.22}
      strokeWidth={0.07}
      drawn
    />
  );
}

/** Every position of two short rows, as a board. It is one tab stop, and knows no rules. */
export function Chessboard(props: Props): ReactElement {
  const { children, look, onPick, onPoint, rook, current, arrow, replay } = props;
  const t = useText();
  const touching = useRef(false);
  const [rookX = 0, rookY = 0] = rook ?? [];
  const [fromX = 0, fromY = 0] = arrow?.from ?? [];
  const edge = (row: number): GridAxis => ({
    label: <span aria-hidden="true">{t("edge", { row: row + 1 })}</span>,
    most: FARTHEST,
    format: (line) => (line === current[row] ? <b>{line}</b> : line),
  });

  return (
    <Beside widths={["1fr", "1.1fr"]} gap={[2, 5]} className={styles.layout}>
      {children}
      <Grid label={t("chessboard")} x={edge(0)} y={edge(1)} cell="3.125rem" boxed controls>
        <Board
          label={t("squares")}
          planar
          className={styles.squares}
          onPointerDown={({ pointerType }) => (touching.current = pointerType !== "mouse")}
          onPointerLeave={() => onPoint?.(undefined)}
          onBlur={() => onPoint?.(undefined)}
        >
          {SQUARES.map((at) => {
            const { label, enabled, mark } = look(at);
            const [x, y] = at;
            return (
              <Spot
                key={at.join()}
                label={label}
                inactive={!enabled}
                current={same(at, current)}
                data-dark={(x + y) % 2 === 0 || undefined}
                data-mark={mark}
                onPointerEnter={({ pointerType }) => pointerType === "mouse" && onPoint?.(at)}
                onFocus={({ target }) => target.matches(":focus-visible") && onPoint?.(at)}
                onClick={({ detail }) => onPick(at, touching.current && detail > 0)}
              >
                {(mark === "P" || mark === "N") && (
                  // Rings spread outwards from the square that explains them.
                  <Box
                    as="span"
                    look={mark}
                    motion="pop"
                    vars={{ delay: `${Math.abs(x - y) * 55}ms` }}
                  />
                )}
              </Spot>
            );
          })}
          <Svg>
            <Path d={FLAG} fill={look([0, 0]).mark === "P" ? "on-fill" : "muted"} />
            {arrow && <Slide key={[arrow.from, arrow.to].join()} {...arrow} />}
          </Svg>
          {rook && (
            <Box
              key={replay ? arrow?.from.join() : "rook"}
              className={styles.rook}
              data-replay={replay}
              vars={{ x: rookX, y: rookY, "from-x": fromX, "from-y": fromY }}
            >
              <Rook />
            </Box>
          )}
        </Board>
      </Grid>
    </Beside>
  );
}
