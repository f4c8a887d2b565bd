import type { ReactElement } from "react";
import type { Carving } from "@/solver/families/deleting/pieces";
import styles from "./Board.module.css";
import { useText } from "./text";

/** The heaps as they were, each with its fate. The status line says the same in words. */
export function LastMove({
  before,
  move,
}: {
  before: readonly number[];
  move: Carving;
}): ReactElement {
  const t = useText();
  return (
    <>
      {t("last")}
      {before.map((heap, row) => {
        const pieces = move[row] ?? [];
        return (
          <span key={row} className={styles.fate} data-deleted={pieces.length === 0 || undefined}>
            {heap}
            {pieces.length > 1 && <b> → {pieces.join(" | ")}</b>}
          </span>
        );
      })}
    </>
  );
}
