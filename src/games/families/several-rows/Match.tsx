import { type ReactElement, type ReactNode, useId } from "react";
import type { Takes } from "@/solver/families/several-rows";
import { CursorBoard } from "@/kit/boards/Board";
import { RowLabel } from "@/kit/boards/Bundle";
import { useFigureText } from "@/kit/frame/text";
import { Cluster } from "@/kit/layout/layout";
import { ComposedMatch } from "@/match/ComposedMatch";
import type { MatchViewProps } from "@/match/match-view";
import { useWords } from "@/match/words";
import styles from "./Match.module.css";
import { Row } from "./Row";
import { useText } from "./text";
import { useLifting } from "./use-lifting";
import severalRowsWords, { type SeveralRows } from "./words";

interface Props<P extends SeveralRows> extends MatchViewProps<P, Takes> {
  /** Drawn beside the board, for the position as the lifted sticks would leave it. */
  readonly beside?: (left: P) => ReactNode;
  /** Drawn at the head of a row, for the size that it would be left with. */
  readonly badge?: (heap: number) => ReactNode;
}

/** A match in which sticks are lifted from several rows, and then taken together. */
export default function Match<P extends SeveralRows>(props: Props<P>): ReactElement {
  const { beside, badge, ...parts } = props;
  const { match } = parts;
  const { position, start, open } = match;
  const { heaps, k, exact } = position;
  const t = useText();
  const shared = useFigureText();
  const words = useWords(severalRowsWords);
  const id = useId();
  const single = exact !== undefined;
  const hand = useLifting(match, { most: single ? 1 : Infinity });
  const { takes, left, cursor, lifted, lift } = hand;

  let status: ReactNode;
  if (takes.length > k) status = t.rich("tooMany", { count: takes.length, k });
  else if (exact && takes.length < k) status = t.rich("tooFew", { count: k - takes.length });

  return (
    <ComposedMatch
      {...parts}
      words={words}
      draft={{
        begun: takes.length > 0,
        move: takes,
        cancel: () => hand.putBack(),
        status,
        prompt: t(single ? "prompt.slow" : "prompt.moore"),
        labels: { confirm: shared("take"), cancel: t("putBack") },
      }}
    >
      <Cluster className={styles.table} gap={[3, 6]} align="start">
        <CursorBoard
          label={shared("board", { heaps })}
          heaps={heaps}
          help={t("keys")}
          keys={{
            ...hand.keys,
            up: () => hand.setCursor(Math.max(0, cursor - 1)),
            down: () => hand.setCursor(cursor + 1),
            left: () => lift(cursor, lifted(cursor) + 1),
            right: () => lift(cursor, lifted(cursor) - 1),
            space: () => lift(cursor, lifted(cursor) > 0 ? 0 : 1),
          }}
          aria-activedescendant={`${id}-${cursor}`}
          data-over={takes.length > k || undefined}
          data-small={heaps.length > 6 || Math.max(...start.heaps) > 20 || undefined}
          onClick={({ target }) => {
            const { row, take } = (target as HTMLElement).dataset;
            if (take === undefined) return;
            lift(Number(row), lifted(Number(row)) === Number(take) ? 0 : Number(take));
          }}
        >
          {heaps.map((heap, row) => (
            <Cluster
              key={row}
              id={`${id}-${row}`}
              className={styles.row}
              pad={[0, 1]}
              justify="start"
              nowrap
              role="group"
              aria-label={t("row", { row: row + 1, count: heap })}
              data-cursor={row === cursor || undefined}
            >
              {badge?.(left.heaps[row] ?? 0)}
              <RowLabel count={left.heaps[row]} changed={lifted(row) > 0}>
                {shared("row", { row: row + 1 })}
              </RowLabel>
              <Row
                row={row}
                heap={heap}
                slots={start.heaps[row] ?? heap}
                lifted={lifted(row)}
                justTaken={hand.justTaken(row)}
                single={single}
                open={open}
              />
            </Cluster>
          ))}
        </CursorBoard>
        {beside?.(left)}
      </Cluster>
    </ComposedMatch>
  );
}
