import { range } from "d3-array";
import { type CSSProperties, type ReactElement, type ReactNode, useRef, useState } from "react";
import type { Outcome } from "@/solver/ruleset";
import { isShortcut } from "@/kit/controls/keys";
import styles from "./Chessboard.module.css";
import { Rook } from "./Rook";
import { useText } from "./text";

/** The lengths of the two rows: squares from the left, then squares from the bottom. */
export type Square = readonly number[];

export const FARTHEST = 7;
const LINES = range(FARTHEST + 1);
const STEPS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
};

export const same = (a: Square, b: Square | undefined): boolean => a.join() === b?.join();

export interface SquareLook {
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

function Arrow({ from, to }: NonNullable<Props["arrow"]>): ReactElement {
  const [[x = 0, y = 0], [toX = 0, toY = 0]] = [from, to];
  const tip = x - toX + (y - toY) - 0.38;
  const place = `translate(${x + 0.5} ${FARTHEST - y + 0.5}) rotate(${x === toX ? 90 : 180})`;
  return (
    <svg className={styles.arrow} viewBox={`0 0 ${LINES.length} ${LINES.length}`} aria-hidden>
      <g transform={place}>
        <path d={`M.3 -.035H${tip - 0.24}V-.15L${tip} 0L${tip - 0.24} .15V.035H.3z`} />
      </g>
    </svg>
  );
}

/** Every position of two short rows, as a board. It is one tab stop, and knows no rules. */
export function Chessboard(props: Props): ReactElement {
  const { children, look, onPick, onPoint, rook, current, arrow, replay } = props;
  const t = useText();
  const [roamed, setRoamed] = useState<Square>();
  const touching = useRef(false);
  const cursor = roamed ?? current;

  const cell = (x: number, y: number): ReactElement => {
    const square = [x, y];
    const { label, enabled, mark } = look(square);
    return (
      <button
        key={x}
        type="button"
        aria-label={label}
        aria-disabled={!enabled || undefined}
        tabIndex={same(square, cursor) ? 0 : -1}
        data-square={square.join()}
        data-dark={(x + y) % 2 === 0 || undefined}
        data-mark={mark}
        style={{ "--ripple": Math.abs(x - y) } as CSSProperties}
        onPointerDown={({ pointerType }) => (touching.current = pointerType !== "mouse")}
        onPointerEnter={({ pointerType }) => pointerType === "mouse" && onPoint?.(square)}
        onFocus={({ target }) => {
          setRoamed(square);
          if (target.matches(":focus-visible")) onPoint?.(square);
        }}
        onClick={({ detail }) => enabled && onPick(square, touching.current && detail > 0)}
        onKeyDown={(event) => {
          const step = STEPS[event.key];
          if (step === undefined || isShortcut(event)) return;
          event.preventDefault();
          event.currentTarget.parentElement
            ?.querySelector<HTMLElement>(`[data-square="${x + step[0]},${y + step[1]}"]`)
            ?.focus();
        }}
      >
        {x + y === 0 && (
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M7.5 5H9v.8l9 3.7-9 3.7V19H7.5z" />
          </svg>
        )}
      </button>
    );
  };

  const edge = (row: number): ReactElement => (
    <div className={styles.edge} data-edge={row + 1} aria-hidden="true">
      <span className={styles.numbers}>
        {LINES.map((line) => (
          <span key={line} data-current={line === current[row] || undefined}>
            {line}
          </span>
        ))}
      </span>
      <span className={styles.name}>{t("edge", { row: row + 1 })}</span>
    </div>
  );

  return (
    <div className={styles.layout}>
      <div className={styles.sticks}>{children}</div>
      <div className={styles.board}>
        {edge(1)}
        <div
          className={styles.squares}
          role="group"
          aria-label={t("chessboard")}
          onPointerLeave={() => onPoint?.(undefined)}
          onBlur={() => {
            setRoamed(undefined);
            onPoint?.(undefined);
          }}
        >
          {LINES.map((line) => LINES.map((x) => cell(x, FARTHEST - line)))}
          {arrow && <Arrow key={[arrow.from, arrow.to].join()} {...arrow} />}
          {rook && (
            <span
              key={replay ? arrow?.from.join() : "rook"}
              className={styles.rook}
              data-replay={replay}
              style={
                {
                  "--x": rook[0],
                  "--y": rook[1],
                  "--from-x": arrow?.from[0],
                  "--from-y": arrow?.from[1],
                } as CSSProperties
              }
            >
              <Rook />
            </span>
          )}
        </div>
        {edge(0)}
      </div>
    </div>
  );
}
