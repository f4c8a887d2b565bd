import {
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  useId,
  useRef,
  useState,
} from "react";
import { type Takes, afterTakes, takesOf } from "@/solver/families/several-rows";
import { isShortcut } from "@/kit/controls/keys";
import { useFigureText } from "@/kit/frame/text";
import { useLive } from "@/kit/frame/use-live";
import { ComposedMatch } from "@/match/ComposedMatch";
import type { MatchViewProps } from "@/match/match-view";
import { useDraft } from "@/match/use-draft";
import { useWords } from "@/match/words";
import styles from "./Match.module.css";
import { Row } from "./Row";
import { useText } from "./text";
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
  const { position, start, open, moves } = match;
  const { heaps, k, exact } = position;
  const t = useText();
  const shared = useFigureText();
  const words = useWords(severalRowsWords);
  const live = useLive();
  const id = useId();
  const root = useRef<HTMLDivElement>(null);
  const [lifted, setLifted] = useDraft<P, Takes, readonly number[]>(match, []);
  const [wanted, setCursor] = useState(0);

  const cursor = Math.min(wanted, heaps.length - 1);
  const single = exact !== undefined;
  const takes = takesOf(lifted);
  const left = afterTakes(position, takes);

  const lift = (row: number, count: number): void => {
    const most = Math.min(heaps[row] ?? 0, single ? 1 : Infinity);
    const take = Math.max(0, Math.min(most, count));
    setCursor(row);
    if (open) setLifted(heaps.map((_, at) => (at === row ? take : (lifted[at] ?? 0))));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const held = lifted[cursor] ?? 0;
    const act = {
      ArrowUp: () => setCursor(Math.max(0, cursor - 1)),
      ArrowDown: () => setCursor(cursor + 1),
      ArrowLeft: () => lift(cursor, held + 1),
      ArrowRight: () => lift(cursor, held - 1),
      Home: () => lift(cursor, Infinity),
      End: () => lift(cursor, 0),
      " ": () => lift(cursor, held > 0 ? 0 : 1),
      Enter: () => open && match.play(takes),
    }[event.key];
    if (act === undefined || isShortcut(event)) return;
    event.preventDefault();
    act();
  };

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
        cancel: () => setLifted([]),
        status,
        prompt: t(single ? "prompt.slow" : "prompt.moore"),
        labels: { confirm: shared("take"), cancel: t("putBack") },
      }}
    >
      <div className={styles.table}>
        <div
          ref={root}
          className={styles.board}
          role="application"
          tabIndex={live ? 0 : -1}
          aria-label={shared("board", { heaps })}
          aria-describedby={`${id}-keys`}
          aria-activedescendant={`${id}-${cursor}`}
          data-heaps={heaps.join(",")}
          data-over={takes.length > k || undefined}
          data-small={heaps.length > 6 || Math.max(...start.heaps) > 20 || undefined}
          onKeyDown={onKeyDown}
          onClick={({ target }) => {
            const { row, take } = (target as HTMLElement).dataset;
            if (take === undefined) return;
            root.current?.focus({ preventScroll: true });
            lift(Number(row), lifted[Number(row)] === Number(take) ? 0 : Number(take));
          }}
        >
          {heaps.map((heap, row) => (
            <div
              key={row}
              id={`${id}-${row}`}
              className={styles.row}
              role="group"
              aria-label={t("row", { row: row + 1, count: heap })}
              data-cursor={row === cursor || undefined}
            >
              {badge?.(left.heaps[row] ?? 0)}
              <span className={styles.label} aria-hidden="true">
                <b data-changed={left.heaps[row] !== heap || undefined}>{left.heaps[row]}</b>
                {shared("row", { row: row + 1 })}
              </span>
              <Row
                row={row}
                heap={heap}
                slots={start.heaps[row] ?? heap}
                lifted={lifted[row] ?? 0}
                justTaken={moves.at(-1)?.find((take) => take.row === row)?.take ?? 0}
                single={single}
                open={open}
              />
            </div>
          ))}
          <span id={`${id}-keys`} hidden>
            {t("keys")}
          </span>
        </div>
        {beside?.(left)}
      </div>
    </ComposedMatch>
  );
}
