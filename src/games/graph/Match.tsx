import {
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  useId,
  useRef,
  useState,
} from "react";
import { type Takes, afterTakes, takesOf } from "@/solver/families/several-rows";
import { type Graph, centreOf, verticesOf } from "@/solver/games/graph/edges";
import { isShortcut } from "@/kit/controls/keys";
import { useFigureText } from "@/kit/frame/text";
import { useLive } from "@/kit/frame/use-live";
import { ComposedMatch } from "@/match/ComposedMatch";
import type { MatchViewProps } from "@/match/match-view";
import { useDraft } from "@/match/use-draft";
import { useWords } from "@/match/words";
import styles from "./Graph.module.css";
import { HEIGHT, type Points, type Span, WIDTH, placedAt, pointsOf, spansOf } from "./layout";
import { letterOf } from "./letters";
import { useText } from "./text";
import { Threads } from "./Threads";
import graphWords from "./words";

export function fits({ edges, heaps }: Graph): boolean {
  const pairs = new Set(edges.map((edge) => Array.from(edge).sort().join()));
  return (
    pairs.size === edges.length &&
    edges.length <= 10 &&
    verticesOf(edges).length <= 9 &&
    heaps.every((heap) => heap <= 20)
  );
}

/** Each drawing is of the position as the lifted threads would leave it. */
interface Props extends MatchViewProps<Graph, Takes> {
  readonly points?: Points;
  /** Writes each edge's letter by its weight. */
  readonly lettered?: boolean;
  readonly before?: ReactNode;
  /** SVG under the threads. */
  readonly behind?: (left: Graph, spans: readonly Span[]) => ReactNode;
  readonly beneath?: (left: Graph) => ReactNode;
  readonly beside?: (left: Graph) => ReactNode;
}

interface Draft {
  readonly lifted: readonly number[];
  /** A vertex that the reader pressed. Otherwise it follows from the edges. */
  readonly vertex?: string;
}

/** A match on a graph: lift threads from the edges at a vertex, then take them together. */
export default function Match(props: Props): ReactElement {
  const { points: given, lettered, before, behind, beneath, beside, ...parts } = props;
  const { match } = parts;
  const { position, start, open, moves } = match;
  const { edges, heaps } = position;
  const t = useText();
  const shared = useFigureText();
  const words = useWords(graphWords);
  const live = useLive();
  const id = useId();
  const root = useRef<HTMLDivElement>(null);
  const [{ lifted, vertex }, setDraft] = useDraft<Graph, Takes, Draft>(match, { lifted: [] });
  const [wanted, setCursor] = useState(0);

  const cursor = Math.min(wanted, edges.length - 1);
  const points = given ?? pointsOf(edges);
  const spans = spansOf(edges, points);
  const takes = takesOf(lifted);
  const rows = takes.map(({ row }) => row);
  const left = afterTakes(position, takes);
  const centres = vertex ?? (rows.length === 1 ? edges[rows[0] ?? 0] : centreOf(edges, rows));
  const apart = rows.length > 0 && centres === undefined;

  const draft = (next: Draft): void => {
    root.current?.focus({ preventScroll: true });
    if (open) setDraft(next);
  };
  const lift = (row: number, count: number): void => {
    const take = Math.max(0, Math.min(heaps[row] ?? 0, count));
    setCursor(row);
    draft({
      lifted: heaps.map((_, at) => (at === row ? take : (lifted[at] ?? 0))),
      vertex: vertex !== undefined && edges[row]?.includes(vertex) ? vertex : undefined,
    });
  };
  const liftOneMore = (row: number): void =>
    lift(row, left.heaps[row] === 0 ? 0 : (lifted[row] ?? 0) + 1);
  const choose = (chosen: string): void =>
    draft({
      lifted: edges.map((edge, row) => (edge.includes(chosen) ? (lifted[row] ?? 0) : 0)),
      vertex: chosen === vertex ? undefined : chosen,
    });
  const onKeyDown = (event: KeyboardEvent): void => {
    const held = lifted[cursor] ?? 0;
    const act = {
      ArrowLeft: () => setCursor((cursor || edges.length) - 1),
      ArrowRight: () => setCursor((cursor + 1) % edges.length),
      ArrowDown: () => lift(cursor, held + 1),
      ArrowUp: () => lift(cursor, held - 1),
      Home: () => lift(cursor, Infinity),
      End: () => lift(cursor, 0),
      " ": () => liftOneMore(cursor),
      Enter: () => open && match.play(takes),
    }[event.key];
    if (act === undefined || isShortcut(event)) return;
    event.preventDefault();
    act();
  };

  let status: ReactNode;
  if (apart) status = t.rich("apart", { edges: rows.map((row) => edges[row] ?? "") });
  else if (vertex && rows.length === 0) status = t.rich("chosen", { vertex });
  const outOfReach = (edge: string): boolean =>
    centres !== undefined && !Array.from(centres).some((end) => edge.includes(end));
  // Someone who speaks to the page says what the button shows, so its name has the letter too.
  const weightOf = (row: number): string =>
    `${lettered ? `${letterOf(row)} = ` : ""}${left.heaps[row] ?? 0}`;

  return (
    <ComposedMatch
      {...parts}
      words={words}
      draft={{
        begun: rows.length > 0 || vertex !== undefined,
        move: takes,
        cancel: () => setDraft({ lifted: [] }),
        status,
        prompt: t("prompt"),
        labels: { confirm: shared("take"), cancel: t("putBack") },
      }}
    >
      <div className={styles.table}>
        {before}
        <div className={styles.column}>
          <div
            ref={root}
            className={styles.board}
            role="application"
            tabIndex={live ? 0 : -1}
            aria-label={t("board", { edges, heaps })}
            aria-describedby={`${id}-keys`}
            aria-activedescendant={`${id}-${cursor}`}
            data-heaps={heaps.join(",")}
            data-apart={apart || undefined}
            onKeyDown={onKeyDown}
          >
            <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
              {behind?.(left, spans)}
              {spans.map((span, row) => (
                <g
                  key={row}
                  className={styles.edge}
                  data-far={outOfReach(edges[row] ?? "") || undefined}
                  onClick={() => liftOneMore(row)}
                >
                  <path className={styles.reach} d={`M${span.from.join()}L${span.to.join()}`} />
                  <Threads
                    span={span}
                    weight={heaps[row] ?? 0}
                    slots={start.heaps[row]}
                    lifted={lifted[row]}
                    justTaken={moves.at(-1)?.find((take) => take.row === row)?.take}
                  />
                </g>
              ))}
            </svg>
            {verticesOf(edges).map((name) => (
              <button
                key={name}
                type="button"
                tabIndex={-1}
                className={styles.vertex}
                style={placedAt(points[name] ?? [0, 0])}
                aria-label={t("vertex", { vertex: name })}
                aria-pressed={centres?.includes(name) ?? false}
                onClick={() => choose(name)}
              >
                {name}
              </button>
            ))}
            {spans.map(({ knot }, row) => (
              <button
                key={row}
                id={`${id}-${row}`}
                type="button"
                tabIndex={-1}
                className={styles.knot}
                style={placedAt(knot)}
                aria-label={t("edge", { edge: edges[row] ?? "", weight: weightOf(row) })}
                aria-disabled={!open || heaps[row] === 0 || undefined}
                data-cursor={row === cursor || undefined}
                data-lifted={rows.includes(row) || undefined}
                onClick={() => liftOneMore(row)}
              >
                {lettered && <i>{letterOf(row)} </i>}
                {left.heaps[row]}
              </button>
            ))}
            <span id={`${id}-keys`} hidden>
              {t("keys")}
            </span>
          </div>
          {beneath?.(left)}
        </div>
        {beside?.(left)}
      </div>
    </ComposedMatch>
  );
}
