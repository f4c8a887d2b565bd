import { type ReactElement, useState } from "react";
import type { Square } from "@/solver/games/wythoff/sieve";
import { isAmong } from "@/solver/games/wythoff/turns";
import { RowsPicture } from "@/kit/boards/RowsBoard";
import { Plane, squareAt } from "@/kit/charts/Plane";
import styles from "./Board.module.css";
import { Chequers } from "./Chequers";
import { Queen } from "./Queen";
import { useText } from "./text";
import { named } from "./words";

interface Props {
  readonly start: Square;
  readonly queen: Square;
  /** Where she came from, and where she is about to go. */
  readonly from: Square | undefined;
  readonly to: Square | undefined;
  /** The squares that can be chosen now. */
  readonly choices: readonly Square[];
  readonly crosses: readonly Square[];
  readonly cursor: Square;
  readonly onCursor: (square: Square) => void;
  readonly onPick: (square: Square, firm: boolean) => void;
}

const LEAST_BOARD = 7;
/** Rows longer than this are not drawn beside the board. */
const MOST_STICKS = 16;

const at = ([x, y]: Square): string => `${x} ${-y}`;

/** A chessboard with one queen, beside the two rows that she stands for. It knows no rules. */
export function Board(props: Props): ReactElement {
  const { start, queen, from, to, choices, crosses, cursor, onCursor, onPick } = props;
  const t = useText();
  const [hovered, setHovered] = useState<Square>();
  const most = Math.max(LEAST_BOARD, ...start);
  const shown = to ?? queen;
  const free = choices.filter((square) => !isAmong(crosses, square));
  const aim = hovered && isAmong(choices, hovered) ? hovered : undefined;
  const state = isAmong(crosses, cursor) ? "crossed" : isAmong(choices, cursor) ? "open" : "far";

  return (
    <div className={styles.layout}>
      <Plane
        label={t("board", { square: named(queen) })}
        axes={[t("axis", { row: 1 }), t("axis", { row: 2 })]}
        most={most}
        heaps={queen.join(",")}
        cursor={cursor}
        quiet
        onCursor={onCursor}
        onPick={onPick}
        onHover={(square) => String(square) !== String(hovered) && setHovered(square)}
        overlay={
          <span className="visually-hidden" aria-live="polite">
            {cursor !== queen && t(`cursor.${state}`, { square: named(cursor) })}
          </span>
        }
      >
        <Chequers most={most} />
        <path className={styles.reach} d={free.map((square) => squareAt(square)).join("")} />
        {aim && <path className={styles.aim} d={squareAt(aim)} />}
        <path d="M-.2-.3h.06v.03l.42.16-.42.16V.3H-.2z" fill="var(--muted)" />
        <path className={styles.dots} d={free.map((square) => `M${at(square)}h0`).join("")} />
        {from && !to && (
          <g className={styles.trail}>
            <path d={`M${at(from)}L${at(queen)}`} />
            <circle cx={from[0]} cy={-from[1]} r={0.09} />
          </g>
        )}
        {to && (
          <>
            <path className={styles.plan} d={`M${at(queen)}L${at(to)}`} />
            <path className={styles.aim} d={squareAt(to)} />
            <g transform={`translate(${at(queen)})`} opacity={0.22}>
              <Queen />
            </g>
          </>
        )}
        <path
          className={styles.crosses}
          d={crosses.map((square) => `M${at(square)}m-.25-.25l.5.5m0-.5l-.5.5`).join("")}
        />
        <g className={styles.queen} style={{ translate: `${shown[0]}px ${-shown[1]}px` }}>
          <Queen />
        </g>
      </Plane>
      {most <= MOST_STICKS && (
        <div className={styles.sticks}>
          <RowsPicture heaps={shown} slots={start} align="start" />
        </div>
      )}
    </div>
  );
}
