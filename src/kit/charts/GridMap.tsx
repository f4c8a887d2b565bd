import { range, ticks } from "d3-array";
import {
  type CSSProperties,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
  useMemo,
} from "react";
import type { Outcome } from "@/solver/ruleset";
import styles from "./GridMap.module.css";

export interface Cell {
  readonly x: number;
  readonly y: number;
}

export interface Axis {
  readonly label: string;
  readonly least?: number;
  readonly most: number;
}

/** What a cell shows: a verdict's mark, a `shade` from 0 to 1, a short `text`, or several. */
export interface Mark {
  readonly outcome?: Outcome;
  readonly shade?: number;
  readonly text?: string | number;
}

interface Props {
  readonly label: string;
  /** `x` runs rightwards and `y` upwards. */
  readonly x: Axis;
  readonly y: Axis;
  /** Keep it stable (`useCallback`): the marks are drawn again only when it changes. */
  readonly markAt: (x: number, y: number) => Mark | undefined;
  readonly cursor?: Cell;
  /** Makes the map one tab stop, with a cursor for pointer, finger and arrows. Say the cell in the status line. */
  readonly onCursor?: (cell: Cell) => void;
  /** SVG over, and under, the marks. The centre of cell (x, y) is the point (x, −y). */
  readonly children?: ReactNode;
  readonly under?: ReactNode;
}

const SHADES = 8;
const STEPS: Readonly<Record<string, Cell>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

const square = ({ x, y }: Cell, half: number): string =>
  `M${(x - half).toFixed(2)} ${(-y - half).toFixed(2)}h${2 * half}v${2 * half}h${-2 * half}z`;
const ring = ({ x, y }: Cell): string => `M${x} ${-y}m-.3 0a.3.3 0 1 0 .6 0a.3.3 0 1 0-.6 0`;

/** A map of positions over two numbers, up to about 64 × 64. Texts show where they have room. */
export function GridMap(props: Props): ReactElement {
  const { label, markAt, cursor, onCursor, children, under } = props;
  const { least: left = 0, most: right } = props.x;
  const { least: bottom = 0, most: top } = props.y;
  const [across, up] = [right - left + 1, top - bottom + 1];

  const { marks, texts } = useMemo(() => {
    const cells = range(bottom, top + 1).flatMap((y) =>
      range(left, right + 1).map((x) => ({ x, y, ...markAt(x, y) })),
    );
    const drawn = (outcome: Outcome): Cell[] => cells.filter((cell) => cell.outcome === outcome);
    const shaded = (level: number): Cell[] =>
      cells.filter(({ shade }) => shade !== undefined && Math.round(shade * SHADES) === level);
    return {
      marks: (
        <>
          {range(SHADES + 1).map((level) => (
            <path
              key={level}
              className={styles.shade}
              opacity={0.08 + (0.5 * level) / SHADES}
              d={shaded(level)
                .map((cell) => square(cell, 0.47))
                .join("")}
            />
          ))}
          <path
            className={styles.losing}
            d={drawn("P")
              .map((cell) => square(cell, 0.42))
              .join("")}
          />
          <path className={styles.winning} d={drawn("N").map(ring).join("")} />
        </>
      ),
      texts: cells
        .filter(({ text }) => text !== undefined)
        .map(({ x, y, text, outcome }) => (
          <span
            key={`${x} ${y}`}
            style={{ gridArea: `${top - y + 1} / ${x - left + 1}` }}
            data-outcome={outcome}
          >
            {text}
          </span>
        )),
    };
  }, [markAt, left, right, bottom, top]);

  const moveTo = (x: number, y: number): void =>
    onCursor?.({
      x: Math.min(right, Math.max(left, x)),
      y: Math.min(top, Math.max(bottom, y)),
    });
  const point = ({ currentTarget, clientX, clientY }: MouseEvent): void => {
    const box = currentTarget.getBoundingClientRect();
    moveTo(
      left + Math.floor(((clientX - box.left) / box.width) * across),
      top - Math.floor(((clientY - box.top) / box.height) * up),
    );
  };
  const scale = (least: number, most: number, count: number): ReactElement[] =>
    ticks(least, most, Math.min(most - least, count <= 12 ? 12 : 6)).map((tick) => (
      <span key={tick} style={{ "--at": (tick - least + 0.5) / count } as CSSProperties}>
        {tick}
      </span>
    ));

  return (
    <div className={styles.map} style={{ "--across": across, "--up": up } as CSSProperties}>
      <span className={styles.yLabel}>{props.y.label}</span>
      <span className={styles.yTicks} aria-hidden="true">
        {scale(bottom, top, up)}
      </span>
      <div
        className={styles.plot}
        role={onCursor ? "application" : "img"}
        aria-label={label}
        tabIndex={onCursor && 0}
        onClick={point}
        onPointerMove={(event) => {
          if (event.pointerType === "mouse" && event.buttons === 1) point(event);
        }}
        onKeyDown={(event) => {
          const step = STEPS[event.key];
          if (step === undefined) return;
          event.preventDefault();
          moveTo((cursor?.x ?? left) + step.x, (cursor?.y ?? bottom) + step.y);
        }}
      >
        <svg viewBox={`${left - 0.5} ${-top - 0.5} ${across} ${up}`} aria-hidden="true">
          {under}
          {marks}
          {children}
          {cursor && <path className={styles.cursor} d={square(cursor, 0.56)} />}
        </svg>
        <div className={styles.texts} aria-hidden="true">
          {texts}
        </div>
      </div>
      <span className={styles.xTicks} aria-hidden="true">
        {scale(left, right, across)}
      </span>
      <span className={styles.xLabel}>{props.x.label}</span>
    </div>
  );
}
