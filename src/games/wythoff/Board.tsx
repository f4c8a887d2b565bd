import { type ReactElement, useState } from "react";
import type { Square } from "@/solver/games/wythoff/sieve";
import { isAmong } from "@/solver/games/wythoff/turns";
import { RowsPicture } from "@/kit/boards/RowsBoard";
import { Beside } from "@/kit/layout/layout";
import { Path } from "@/kit/plot/Path";
import { Runs, Squares } from "@/kit/plot/cells";
import { Svg } from "@/kit/plot/layers";
import { Line } from "@/kit/plot/marks";
import { crosses as crossesAt, dots, upwards } from "@/kit/plot/shapes";
import styles from "./Board.module.css";
import { Chessboard } from "./Chessboard";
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
  /** Squares that one player has offered to the other. */
  readonly offered?: readonly Square[];
  /** The rule of a game with blocks is long, and leaves a phone no room for the sticks. */
  readonly blocking?: boolean;
  readonly cursor: Square;
  readonly onCursor: (square: Square) => void;
  readonly onPick: (square: Square, firm: boolean) => void;
}

const LEAST_BOARD = 7;
/** Rows longer than this are not drawn beside the board. */
const MOST_STICKS = 16;

const FLAG = "M-.2-.3h.06v.03l.42.16-.42.16V.3H-.2z";

const isDark = (x: number, y: number): boolean => (x + y) % 2 === 0;

/** A chessboard with one queen, beside the two rows that she stands for. It knows no rules. */
export function Board(props: Props): ReactElement {
  const { start, queen, from, to, choices, crosses, cursor, onCursor, onPick } = props;
  const t = useText();
  const [hovered, setHovered] = useState<Square>();
  const withSticks = Math.max(...start) <= MOST_STICKS;
  const crowded = props.blocking === true || start[1] > LEAST_BOARD;
  const shown = to ?? queen;
  const free = choices.filter((square) => !isAmong(crosses, square));
  const aims = [to, hovered && isAmong(choices, hovered) && hovered].filter((aim) => !!aim);
  const state = isAmong(crosses, cursor) ? "crossed" : isAmong(choices, cursor) ? "open" : "far";

  return (
    <Beside widths={withSticks ? ["28rem", "20rem"] : ["32rem"]}>
      <Chessboard
        label={t("board", { square: named(queen) })}
        x={{ label: t("axis", { row: 1 }), most: Math.max(LEAST_BOARD, start[0]) }}
        y={{ label: t("axis", { row: 2 }), most: Math.max(LEAST_BOARD, start[1]) }}
        cell="3rem"
        tallest="clamp(19.5rem, 60cqw, 26rem)"
        heaps={queen.join(",")}
        follows={queen[0]}
        cursor={cursor}
        spoken={cursor !== queen && t(`cursor.${state}`, { square: named(cursor) })}
        onCursor={onCursor}
        onPick={onPick}
        onHover={(square) => String(square) !== String(hovered) && setHovered(square)}
      >
        <Runs test={isDark} stroke="wood" opacity={0.26} />
        <Squares cells={free} fill="touch" opacity={0.15} />
        <Squares cells={aims} fill="touch" opacity={0.3} />
        {props.offered && <Squares cells={props.offered} half={0.42} stroke="touch" width={3} />}
        {to && <Line points={[queen, to]} stroke="touch" width={2} dashed />}
        {from && !to && <Line points={[from, queen]} stroke="faint" width={2} />}
        <Svg>
          <Path fill="muted" d={FLAG} />
          <Path stroke="touch" strokeWidth={0.2} d={dots(free.map(upwards))} />
          {from && !to && <Path stroke="faint" strokeWidth={0.25} d={dots([upwards(from)])} />}
          <Path stroke="alarm" strokeWidth={0.13} d={crossesAt(crosses.map(upwards), 0.25)} />
          {to && <Queen at={queen} opacity={0.22} />}
          <Queen at={shown} className={styles.queen} />
        </Svg>
      </Chessboard>
      {withSticks && (
        <div className={styles.sticks} data-crowded={crowded || undefined}>
          <RowsPicture heaps={shown} slots={start} align="start" />
        </div>
      )}
    </Beside>
  );
}
