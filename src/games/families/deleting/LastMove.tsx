import type { ReactElement } from "react";
import type { Carving } from "@/solver/families/deleting/pieces";
import { Cluster } from "@/kit/layout/layout";
import { Box } from "@/kit/layout/Box";
import styles from "./Board.module.css";
import { useText } from "./text";

interface Props {
  readonly before: readonly number[];
  readonly move: Carving;
}

/** The heaps as they were, each with its fate. The status line says the same in words. */
export function LastMove({ before, move }: Props): ReactElement {
  const t = useText();
  return (
    <Cluster as="span" gap={1}>
      {t("last")}
      {move.map((pieces, row) => (
        <Box
          key={row}
          as="span"
          look="wash"
          pad={[0, 2]}
          className={pieces.length === 0 ? styles.deleted : undefined}
        >
          {before[row]}
          {pieces.length > 1 && <b> → {pieces.join(" | ")}</b>}
        </Box>
      ))}
    </Cluster>
  );
}
