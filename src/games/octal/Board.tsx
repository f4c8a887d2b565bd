import { range } from "d3-array";
import { type ComponentType, type ReactElement, memo } from "react";
import { Board as SpotBoard, Spot } from "@/kit/boards/Board";
import { RowLabel } from "@/kit/boards/Bundle";
import { Stick, type StickState } from "@/kit/boards/Stick";
import { useFigureText } from "@/kit/frame/text";
import { cssVars } from "@/kit/layout/Box";
import styles from "./Board.module.css";
import { type Layout, type Run, holds } from "./pieces";
import { useText } from "./text";

/** A stick, with its index in a heap of `size`. */
export interface Standing {
  readonly state: StickState;
  readonly size: number;
  readonly index: number;
}

/** For a game that is played on something other than plain sticks. */
interface Dress {
  readonly Piece?: ComponentType<Standing>;
  readonly name?: (stick: { stick: number; size: number; row: number }) => string;
}

interface PlaceProps extends Dress, Standing {
  readonly line: number;
  readonly place: number;
  /** The heap that the stick belongs to. */
  readonly row: number;
  readonly parts: boolean;
  readonly open: boolean;
  readonly numbered: boolean;
}

const Place = memo(function Place(props: PlaceProps) {
  const { line, place, state, row, size, index, parts, open, numbered, Piece, name } = props;
  const t = useText();
  const shared = useFigureText();
  const standing = row >= 0;
  const stick = { stick: index + 1, size, row: row + 1 };
  return (
    <span className={styles.place} data-state={state} data-parts={parts || undefined}>
      {Piece ? (
        <Piece {...{ state, size, index }} />
      ) : (
        <Stick state={state} seed={line * 5 + place} />
      )}
      {standing && index === 0 && (
        <RowLabel className={styles.label} count={size}>
          {numbered && shared("row", { row: row + 1 })}
        </RowLabel>
      )}
      {standing && open && (
        <Spot
          cover
          label={name?.(stick) ?? t("stick", stick)}
          pressed={state === "lifted"}
          data-on-line={line}
          data-place={place}
        />
      )}
    </span>
  );
});

interface Props extends Layout, Dress {
  readonly label?: string;
  /** The opening position. Taken sticks leave a trace, so that nothing shifts. */
  readonly lines: readonly number[];
  readonly chosen: Run | undefined;
  readonly open: boolean;
  readonly numbered: boolean;
  readonly onPress: (stick: { line: number; place: number }) => void;
  readonly onCancel: () => void;
}

/** Lines of sticks that can be chosen anywhere, and that slide apart at each gap. */
export function Board(props: Props): ReactElement {
  const { lines, pieces, lastTaken, chosen, open, numbered, onPress, onCancel } = props;
  const shared = useFigureText();
  const heaps = pieces.length > 0 ? pieces.map(({ size }) => size) : [0];
  const longest = Math.max(1, ...lines);

  return (
    <SpotBoard
      className={styles.board}
      vars={{ longest, rows: lines.length }}
      label={props.label ?? shared("board", { heaps })}
      heaps={heaps}
      data-small={longest > 24 || lines.length > 4 || undefined}
      data-numbered={numbered || undefined}
      keys={{ escape: chosen && onCancel }}
      onClick={({ target }) => {
        const { onLine, place } = (target as HTMLElement).dataset;
        if (place !== undefined) onPress({ line: Number(onLine), place: Number(place) });
      }}
    >
      {lines.map((length, line) => {
        const starts = pieces.filter((piece) => piece.line === line).map(({ from }) => from);
        const gaps = cssVars({ gaps: Math.max(1, starts.length - 1) });
        return (
          <div key={line} className={styles.line} style={gaps}>
            {range(length).map((place) => {
              const row = pieces.findIndex((piece) => holds(piece, line, place));
              const { from = 0, size = 0 } = pieces[row] ?? {};
              const present = holds(chosen, line, place) ? "lifted" : "standing";
              const absent = holds(lastTaken, line, place) ? "taken" : "gone";
              return (
                <Place
                  key={place}
                  {...{ line, place, row, size, open, numbered }}
                  Piece={props.Piece}
                  name={props.name}
                  index={place - from}
                  state={row >= 0 ? present : absent}
                  parts={starts.includes(place) && place > Math.min(...starts)}
                />
              );
            })}
          </div>
        );
      })}
    </SpotBoard>
  );
}
