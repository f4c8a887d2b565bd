import { range } from "d3-array";
import {
  type CSSProperties,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  useId,
} from "react";
import { canSplit } from "@/solver/families/deleting/cutting";
import { type Carving, heapsAfter } from "@/solver/families/deleting/pieces";
import type { DeleteRules } from "@/solver/families/deleting/rules";
import type { Rows } from "@/solver/rows";
import { MoveButtons } from "@/kit/boards/MoveButtons";
import { Stick } from "@/kit/boards/Stick";
import { ComposedMatch } from "@/match/ComposedMatch";
import type { MatchViewProps } from "@/match/match-view";
import { useDraft } from "@/match/use-draft";
import { useWords } from "@/match/words";
import styles from "./Board.module.css";
import { type Coat, Heap } from "./Heap";
import { LastMove } from "./LastMove";
import { type Mark, carvingOf, needOf, pressed } from "./marks";
import { useText } from "./text";
import { deletingWords } from "./words";

export type BoardProps = MatchViewProps<Rows, Carving>;

interface Props extends BoardProps {
  readonly coat?: Coat;
  /** Stands beside the heaps, and is given them as the marked move would leave them. */
  readonly beside?: (heaps: readonly number[]) => ReactNode;
}

/** Where each heap that a move leaves used to lie: how many rows down, and how many sticks along. */
function origins(move: Carving): CSSProperties[] {
  return move
    .flatMap((pieces, row) =>
      pieces
        .map((size, index) => ({
          size,
          row,
          along: pieces.slice(0, index).reduce((a, b) => a + b, 0),
        }))
        .sort((a, b) => a.size - b.size),
    )
    .map(
      ({ row, along }, now) =>
        ({ "--from-row": row - now, "--from-stick": along }) as CSSProperties,
    );
}

/** The board of every delete game: strike out heaps, cut others, then confirm. */
export function Board({ coat, beside, ...props }: Props): ReactElement {
  const { match } = props;
  const { game, position, start, turns, open } = match;
  const { heaps } = position;
  const rules = game.rules as DeleteRules;
  const t = useText();
  const words = useWords(deletingWords(rules));
  const keys = useId();
  const [marks, setMarks] = useDraft<Rows, Carving, readonly Mark[]>(match, []);

  const cutting = rules.cutting(heaps.length);
  const move = carvingOf(marks, cutting, heaps);
  const legal = open && rules.allows(position, move);
  const whole = heaps.filter((heap, row) => move[row]?.length === 1 && canSplit(cutting, heap));
  const need = needOf(move, cutting, whole.length);
  const last = turns.at(-1);
  const from = last ? origins(last.move) : [];
  const longest = Math.max(4, ...start.heaps);

  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    const marked = (event.target as HTMLElement).getAttribute("aria-pressed") === "true";
    if (event.key !== "Enter" || !marked) return;
    event.preventDefault();
    if (!legal) return;
    event.currentTarget.focus({ preventScroll: true });
    match.play(move);
  };

  return (
    <ComposedMatch
      {...props}
      words={words}
      draft={{
        begun: marks.length > 0,
        move,
        cancel: () => setMarks([]),
        status: need && t.rich(`need.${need.what}`, { count: need.count }),
        prompt: t(cutting.discards ? "prompt.discard" : "prompt.cut"),
      }}
    >
      <div className={styles.table}>
        <MoveButtons
          className={styles.board}
          style={{ "--longest": longest } as CSSProperties}
          aria-label={t("board", { heaps })}
          aria-describedby={keys}
          data-heaps={heaps.join(",")}
          onKeyDown={onKeyDown}
        >
          {heaps.map((heap, row) => (
            <div
              key={`${turns.length} ${row}`}
              className={styles.row}
              style={from[row]}
              data-moved={last && ""}
            >
              <Heap
                row={row}
                heap={heap}
                cutting={cutting}
                cuts={marks.find((mark) => mark.row === row)?.cuts ?? []}
                struck={move[row]?.length === 0}
                coat={coat}
                onCut={open ? (at) => setMarks(pressed(marks, cutting, row, at)) : undefined}
                onStrike={open ? () => setMarks(pressed(marks, cutting, row)) : undefined}
              />
              {last?.move[row]?.length === 0 && (
                <span className={styles.swept}>
                  {range(last.before.heaps[row] ?? 0).map((index) => (
                    <Stick key={index} state="taken" />
                  ))}
                </span>
              )}
            </div>
          ))}
          <p className={styles.last} aria-hidden="true">
            {last && <LastMove before={last.before.heaps} move={last.move} />}
          </p>
          <span id={keys} hidden>
            {t("keys")}
          </span>
        </MoveButtons>
        {beside?.(legal ? heapsAfter(move) : heaps)}
      </div>
    </ComposedMatch>
  );
}
