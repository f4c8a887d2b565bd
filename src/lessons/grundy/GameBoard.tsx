import { range } from "d3-array";
import type { CSSProperties, ReactElement } from "react";
import type { Spots, Step } from "@/solver/side-by-side";
import { Stick } from "@/kit/boards/Stick";
import styles from "./GameBoard.module.css";
import { King } from "./King";
import { FILES, GAMES, KINDS, RANKS } from "./games";
import { stepInWords } from "./step-words";
import { useText } from "./text";
import type { Choice } from "./use-choice";

interface Props {
  readonly part: number;
  readonly position: Spots;
  /** Absent while the reader may not move here. */
  readonly offer: Choice<Step>["offer"] | undefined;
  /** Writes on each move the value that it leaves. */
  readonly valued?: boolean;
  /** The spot that a chosen move goes to. */
  readonly aim?: number | undefined;
}

/** One game of a sum: the strip, the row of sticks or the king's board. */
export function GameBoard({ part, position, offer, valued, aim }: Props): ReactElement {
  const t = useText();
  const kind = KINDS[part] ?? "strip";
  const { options = [], values = [] } = GAMES[part] ?? {};
  const at = position.spots[part] ?? 0;
  const files = kind === "king" ? FILES : values.length;
  const ranks = kind === "king" ? RANKS : 1;
  const place = (spot: number): CSSProperties =>
    ({ "--x": spot % files, "--y": ranks - 1 - Math.floor(spot / files) }) as CSSProperties;
  const where = { at, left: at % files, down: Math.floor(at / files) };

  return (
    <div
      className={styles.board}
      style={{ "--files": files, "--ranks": ranks } as CSSProperties}
      data-kind={kind}
    >
      <span className="visually-hidden">{t(`where.${kind}`, where)}</span>
      {range(values.length - (kind === "row" ? 1 : 0)).map((spot) => {
        const reached = options[at]?.includes(spot) ?? false;
        const lifted = aim !== undefined && spot >= aim;
        return (
          <span
            key={spot}
            className={styles.spot}
            style={place(spot)}
            data-spot={`${part}-${spot}`}
            data-dark={(kind === "king" && spot % 2 === 0) || undefined}
            data-aim={spot === aim || undefined}
          >
            <span aria-hidden="true">
              {kind === "strip" && spot}
              {kind === "row" && (
                <Stick seed={spot} state={spot >= at ? "gone" : lifted ? "lifted" : "standing"} />
              )}
            </span>
            {reached && offer && (
              <button
                type="button"
                tabIndex={-1}
                data-line={part}
                aria-label={stepInWords(t, "button", position, { part, to: spot })}
                aria-pressed={spot === aim || undefined}
                {...offer({ part, to: spot })}
              />
            )}
            {reached && valued && <b className={styles.value}>{values[spot]}</b>}
          </span>
        );
      })}
      {kind !== "row" && (
        <span className={styles.piece} style={place(at)} aria-hidden="true">
          {kind === "strip" ? <span>{at}</span> : <King />}
        </span>
      )}
    </div>
  );
}
