import { range } from "d3-array";
import type { ComponentProps, CSSProperties, ReactElement } from "react";
import type { Share } from "@/solver/games/sharing/rules";
import { MoveButtons } from "@/kit/boards/MoveButtons";
import { Stick, type StickState } from "@/kit/boards/Stick";
import { useFigureText } from "@/kit/frame/text";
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

function placed(row: number, at = 0, span = 1): CSSProperties {
  return { "--row": row, "--at": at, "--span": span } as CSSProperties;
}

/** Rows whose sticks are lifted, and then taken or slid to another row. It knows no rules. */
export function Board(props: Props): ReactElement {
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
  const control = (
    move: Share,
    line: number,
  ): ComponentProps<"button"> & { "data-line": number } => {
    const chosen = draft?.row === move.row && draft.take === move.take && draft.to === move.to;
    return {
      type: "button",
      tabIndex: -1,
      "data-line": line,
      "aria-pressed": chosen,
      "aria-disabled": !open || undefined,
      onClick: () => open && (chosen ? onMove(move) : onDraft(move)),
      onKeyDown: (event) => {
        if (event.key !== "Enter") return;
        event.preventDefault();
        if (!open) return;
        // This button may be about to go, so the board holds the focus.
        event.currentTarget.parentElement?.focus({ preventScroll: true });
        onMove(move);
      },
    };
  };

  return (
    <div className={styles.table}>
      <MoveButtons
        className={styles.board}
        style={{ "--rows": heaps.length, "--room": room } as CSSProperties}
        aria-label={shared("board", { heaps })}
        data-heaps={heaps.join(",")}
      >
        {lengths.map((length, row) => (
          <span key={row} className={styles.label} style={placed(row)} aria-hidden="true">
            <b>{length}</b>
            {shared("row", { row: row + 1 })}
          </span>
        ))}
        {draft && <span className={styles.hand} style={placed(held ?? 0, heldFrom, draft.take)} />}
        {heaps.map((heap, row) =>
          draft && allows({ ...draft, to: row }) ? (
            <button
              key={row}
              className={styles.drop}
              style={{ ...placed(row, 0, room), "--free": room - heap } as CSSProperties}
              aria-label={t("drop", { take: draft.take, to: row + 1 })}
              {...control({ ...draft, to: row }, row)}
            >
              {draft.to !== row && <span aria-hidden="true">{t("here")}</span>}
            </button>
          ) : (
            range(heap).map((at) => (
              <button
                key={at}
                style={placed(row, at)}
                aria-label={shared("takeFromRow", { take: heap - at, row: row + 1 })}
                {...control({ row, take: heap - at }, row)}
              />
            ))
          ),
        )}
        {places.map((place, stick) => (
          <span
            key={stick}
            className={styles.place}
            style={placed(place.row, place.at)}
            data-slid={(place.slidAt === moves.length - 1 && !draft) || undefined}
          >
            <Stick state={stateOf(place)} seed={stick} />
          </span>
        ))}
      </MoveButtons>
    </div>
  );
}
