import { range } from "d3-array";
import type { ReactElement, ReactNode } from "react";
import type { CappedRows } from "@/solver/games/fibonacci/rules";
import type { Take } from "@/solver/rows";
import type { Outcome } from "@/solver/ruleset";
import { RowsSurface } from "@/kit/boards/RowsSurface";
import type { RowsInput } from "@/kit/boards/use-rows-input";
import { cssVars } from "@/kit/layout/Box";
import { Cluster, Note, Stack } from "@/kit/layout/layout";
import type { Match } from "@/match/use-match";
import styles from "./ReachBoard.module.css";
import { GAME, blocksOf } from "./positions";
import { useText } from "./text";
import { usePreview } from "./use-preview";

interface HeapProps {
  readonly slots: number;
  readonly heap: number;
  readonly reach: number;
  /** Draws the blocks, with this verdict on the smallest. */
  readonly verdict: Outcome | undefined;
  readonly stick: (index: number) => ReactElement;
}

/** Bars and blocks are drawn a piece under each stick, so that they wrap with the heap. */
function Heap({ slots, heap, reach, verdict, stick }: HeapProps): ReactElement {
  const places = (verdict ? blocksOf(heap) : []).flatMap((size, block, blocks) =>
    range(size).map((place) => ({ size, place, smallest: block === blocks.length - 1 })),
  );
  const tip = Math.max(0, heap - reach);
  return (
    <Cluster justify="start" align="stretch" gap={[2, 0]}>
      {range(slots).map((index) => {
        const block = places[index];
        return (
          <span key={index} className={styles.cell}>
            <span
              className={styles.bar}
              style={cssVars({ step: Math.max(0, heap - index) })}
              data-on={(index >= tip && index < heap) || undefined}
              data-tip={index === tip || undefined}
            />
            {verdict && (
              <span
                className={styles.block}
                aria-hidden="true"
                data-on={block && ""}
                data-first={block?.place === 0 || undefined}
                data-last={(block && block.place === block.size - 1) === true || undefined}
                data-outcome={block?.smallest ? verdict : undefined}
              >
                {block?.place === 0 && (
                  <b key={block.size} data-motion="drop">
                    {block.size}
                  </b>
                )}
              </span>
            )}
            {stick(index)}
          </span>
        );
      })}
    </Cluster>
  );
}

interface Props {
  readonly input: RowsInput;
  readonly match: Match<CappedRows, Take>;
  readonly blocks?: boolean;
  /** A line about the position on show, which may be a preview. */
  readonly note?: (position: CappedRows, previewed: boolean) => ReactNode;
}

/** Heaps with the reach drawn over them. Pointing at a move shows the position that it would leave. */
export function ReachBoard({ input, match, blocks = false, note }: Props): ReactElement {
  const t = useText();
  const [preview, listeners] = usePreview(input);
  const shown = preview ? GAME.rules.apply(match.position, preview) : match.position;
  const { heaps, cap } = shown;
  const slots = match.start.heaps;
  const over = GAME.isOver(shown);
  const whose = match.mover === "you" || match.mover === "computer" ? match.mover : "next";

  return (
    <Stack
      gap={2}
      className={styles.board}
      vars={{ longest: Math.max(...slots) }}
      data-blocks={blocks || undefined}
      data-theirs={preview !== undefined || !match.open || undefined}
      {...listeners}
    >
      <p className={styles.reach}>
        {preview
          ? t.rich(over ? "reach.last" : "reach.preview", {
              take: preview.take,
              cap,
              own: match.position.cap,
            })
          : t.rich(over ? "reach.over" : `reach.${whose}`, { cap })}
      </p>
      <RowsSurface input={{ ...input, marked: false }} className={styles.heaps}>
        {(stick) =>
          slots.map((count, row) => (
            <Heap
              key={row}
              slots={count}
              heap={heaps[row] ?? 0}
              reach={cap}
              verdict={blocks ? GAME.outcome(shown) : undefined}
              stick={(index) => stick(row, index)}
            />
          ))
        }
      </RowsSurface>
      <Note
        as="p"
        className={styles.note}
        size="m"
        align="center"
        pad={[0, 2]}
        lines={blocks ? [2, 3] : undefined}
      >
        {note ? note(shown, preview !== undefined) : t.rich("left", { heap: heaps[0] ?? 0 })}
      </Note>
    </Stack>
  );
}
