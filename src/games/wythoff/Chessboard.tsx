import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { classes } from "@/kit/layout/Box";
import { Grid, type GridProps } from "@/kit/plot/Grid";
import { Label } from "@/kit/plot/layers";
import type { Point } from "@/kit/plot/scales";
import styles from "./Chessboard.module.css";

interface Props extends GridProps {
  readonly cursor: Point;
  /** What a screen reader says of the cursor's square. */
  readonly spoken: ReactNode;
  /** The queen's column. She only moves left, so the view begins at the right and follows her. */
  readonly follows?: number;
}

/** From the centre of a square to its edge, and to the far side of the numbers beside it, in px. */
const [HALF_SQUARE, PAST_NUMBERS] = [12, 38];

/** Squares to press. They stay big enough for a finger: on a phone a wide board scrolls sideways. */
export function Chessboard({ spoken, follows, children, ...grid }: Props): ReactElement {
  const view = useRef<HTMLDivElement>(null);
  const marker = useRef<HTMLElement>(null);
  const [column] = grid.cursor;

  useEffect(() => {
    if (!view.current || !marker.current) return;
    const { left, right } = view.current.getBoundingClientRect();
    const { x } = marker.current.getBoundingClientRect();
    const [least, most] = [x + HALF_SQUARE - right, x - PAST_NUMBERS - left];
    view.current.scrollBy(Math.max(least, Math.min(most, 0)), 0);
  }, [column]);

  useEffect(() => {
    if (!view.current || follows === undefined) return;
    view.current.scrollLeft = 2 * HALF_SQUARE * (follows - grid.x.most);
  }, [follows, grid.x.most]);

  return (
    <div
      ref={view}
      className={classes("scroller", styles.view)}
      dir={follows === undefined ? "ltr" : "rtl"}
    >
      <Grid dir="ltr" boxed quiet vars={{ columns: grid.x.most + 1 }} {...grid}>
        {children}
        <Label ref={marker} at={grid.cursor}>
          <span className="visually-hidden" aria-live="polite">
            {spoken}
          </span>
        </Label>
      </Grid>
    </div>
  );
}
