import type { ReactElement } from "react";
import type { Spots, Step } from "@/solver/side-by-side";
import { Stick } from "@/kit/boards/Stick";
import { Spot } from "@/kit/boards/Board";
import { Note, Token } from "@/kit/layout/layout";
import { SmallBoard } from "./SmallBoard";
import styles from "./SumMatch.module.css";
import { FILES, GAMES, KINDS } from "./games";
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
  return (
    <div className={styles.board}>
      <span className="visually-hidden">
        {t(`where.${kind}`, { at, left: at % FILES, down: Math.floor(at / FILES) })}
      </span>
      <SmallBoard kind={kind} at={kind === "row" ? undefined : at}>
        {(to) => {
          const reached = options[at]?.includes(to) ?? false;
          const lifted = aim !== undefined && to >= aim;
          return (
            <>
              {kind === "strip" && <Note aria-hidden="true">{to}</Note>}
              {kind === "row" && (
                <Stick seed={to} state={to >= at ? "gone" : lifted ? "lifted" : "standing"} />
              )}
              {reached && offer && (
                <Spot
                  className={styles.move}
                  cover
                  label={stepInWords(t, "button", position, { part, to })}
                  pressed={to === aim || undefined}
                  {...offer({ part, to })}
                />
              )}
              {reached && valued && (
                <Token className={styles.value} look="wood" size="s" motion="pop">
                  {values[to]}
                </Token>
              )}
            </>
          );
        }}
      </SmallBoard>
    </div>
  );
}
