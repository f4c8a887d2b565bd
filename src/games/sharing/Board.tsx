import { range } from "d3-array";
import type { ComponentProps, ReactElement } from "react";
import type { Share } from "@/solver/games/sharing/rules";
import { Board, Spot } from "@/kit/boards/Board";
import { RowLabel } from "@/kit/boards/Bundle";
import { Stick, type StickState } from "@/kit/boards/Stick";
import { onKeys } from "@/kit/controls/keys";
import { useFigureText } from "@/kit/frame/text";
import { Box, type Vars } from "@/kit/layout/Box";
import styles from "./Board.module.css";
import { type Place, placesAfter } from "./places";
import { useText } from "./text";

interface Props {
  readonly start: readonly number[];
  readonly moves: readonly Share[];
  readonly heaps: readonly number[];
  readonly open: boolean;
  readonly allows: (move: Share) => boolean;
  readonly draft: Share | undefined;
  /** A click, a tap or Space chooses. Enter, or a second press on what is chosen, calls `onMove`. */
  readonly onDraft: (move: Share) => void;
  readonly onMove: (move: Share) => void;
}

/** Room for this many more sticks is kept at the end of the longest row. */
const SPARE = 2;
const LEAST_ROOM = 7;

/** Rows whose sticks are lifted, and then taken or slid to another row. It knows no rules. */
export function SlideBoard(props: Props): ReactElement {
  const { start, moves, heaps, open, allows, draft, onDraft, onMove } = props;
  const t = useText();
  const shared = useFigureText();
  const sliding = draft?.to !== undefined;
  const places = placesAfter(start, sliding ? [...moves, draft] : moves);
  const lengths = heaps.map(
    (_, row) => places.filter((place) => place.row === row && place.goneAt === undefined).length,
  );
  const room = Math.max(
    LEAST_ROOM,
    ...[...start, ...heaps].map((heap) => heap + SPARE),
    ...places.map(({ at }) => at + 1),
  );
  const held = draft && (draft.to ?? draft.row);
  const heldFrom = (lengths[held ?? 0] ?? 0) - (draft?.take ?? 0);

  const stateOf = ({ row, at, goneAt }: Place): StickState => {
    if (goneAt !== undefined) return goneAt === moves.length - 1 ? "taken" : "gone";
    return row === held && at >= heldFrom ? "lifted" : "standing";
  };
  const control = (move: Share, vars: Vars): ComponentProps<typeof Spot> => {
    const pressed = draft?.row === move.row && draft.take === move.take && draft.to === move.to;
    return {
      vars,
      pressed,
      inactive: !open,
      onClick: () => (pressed ? onMove(move) : onDraft(move)),
      onKeyDown: onKeys({ enter: () => open && onMove(move) }),
    };
  };

  return (
    <div className={styles.table}>
      <Board
        className={styles.board}
        vars={{ rows: heaps.length, room }}
        label={shared("board", { heaps })}
        heaps={heaps}
      >
        {lengths.map((length, row) => (
          <RowLabel key={row} count={length} vars={{ row }} data-label="">
            {shared("row", { row: row + 1 })}
          </RowLabel>
        ))}
        {draft && <Box look="chosen" vars={{ row: held, at: heldFrom, span: draft.take }} />}
        {heaps.map((heap, row) =>
          draft && allows({ ...draft, to: row }) ? (
            <Spot
              key={row}
              className={styles.drop}
              label={t("drop", { take: draft.take, to: row + 1 })}
              {...control({ ...draft, to: row }, { row, span: room, free: room - heap })}
            >
              {draft.to !== row && <span aria-hidden="true">{t("here")}</span>}
            </Spot>
          ) : (
            range(heap).map((at) => (
              <Spot
                key={at}
                label={shared("takeFromRow", { take: heap - at, row: row + 1 })}
                {...control({ row, take: heap - at }, { row, at })}
              />
            ))
          ),
        )}
        {places.map((place, stick) => (
          <Box
            key={stick}
            vars={{ row: place.row, at: place.at }}
            data-slid={(place.slidAt === moves.length - 1 && !draft) || undefined}
          >
            <Stick state={stateOf(place)} seed={stick} />
          </Box>
        ))}
      </Board>
    </div>
  );
}
