import type { CSSProperties, ReactElement, ReactNode } from "react";
import { Frame } from "@/kit/frame/Frame";
import styles from "./FillBoard.module.css";
import { King } from "./King";
import { ValueButtons } from "./ValueButtons";
import { FILES, RANKS, king } from "./games";
import { useText } from "./text";
import { useFilling } from "./use-filling";

const { options, values } = king;

const place = (square: number): CSSProperties =>
  ({ "--x": square % FILES, "--y": RANKS - 1 - Math.floor(square / FILES) }) as CSSProperties;

/** The reader gives each square of the king's board its value, from the corner outwards. */
export function FillBoard(): ReactElement {
  const t = useText();
  const { filled, done, wrong, objection, pick, frame } = useFilling(values);
  const steps = options[filled] ?? [];
  const reached = steps.map((to) => values[to] ?? 0);

  function status(): ReactNode {
    if (done) return t.rich("king.done");
    return (
      <>
        {t(filled === 1 ? "king.first" : "king.right", { value: values[filled - 1] ?? 0 })}{" "}
        {t.rich("king.ask", { reached, count: reached.length })}
      </>
    );
  }

  return (
    <Frame {...frame} goal={t.rich("king.goal")} status={objection(reached) ?? status()}>
      <div
        className={styles.board}
        style={{ "--files": FILES, "--ranks": RANKS } as CSSProperties}
        role="img"
        aria-label={t("king.board", { files: FILES, values: values.slice(0, filled) })}
      >
        {values.map((value, square) => (
          <span key={square} style={place(square)} data-dark={square % 2 === 0 || undefined}>
            {square < filled && (
              <b
                data-lit={done || steps.includes(square) || undefined}
                data-clash={(steps.includes(square) && value === wrong) || undefined}
              >
                {value}
              </b>
            )}
          </span>
        ))}
        {!done && (
          <span className={styles.king} style={place(filled)}>
            <King />
          </span>
        )}
      </div>
      <ValueButtons most={4} done={done} onPick={pick} />
    </Frame>
  );
}
