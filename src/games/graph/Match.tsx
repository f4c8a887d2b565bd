import { type ReactElement, type ReactNode, useId } from "react";
import type { Takes } from "@/solver/families/several-rows";
import { type Graph, centreOf, verticesOf } from "@/solver/games/graph/edges";
import { CursorBoard } from "@/kit/boards/Board";
import { useFigureText } from "@/kit/frame/text";
import { Cluster, Stack } from "@/kit/layout/layout";
import { Path } from "@/kit/plot/Path";
import { segment } from "@/kit/plot/shapes";
import { ComposedMatch } from "@/match/ComposedMatch";
import type { MatchViewProps } from "@/match/match-view";
import { useDraft } from "@/match/use-draft";
import { useWords } from "@/match/words";
import { useLifting } from "../families/several-rows/use-lifting";
import { Drawing, Knot, Vertex } from "./Drawing";
import styles from "./Graph.module.css";
import { type Points, type Span, pointsOf, spansOf } from "./layout";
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

/** A match on a graph: lift threads from the edges at a vertex, then take them together. */
export default function Match(props: Props): ReactElement {
  const { points: given, lettered, before, behind, beneath, beside, ...parts } = props;
  const { match } = parts;
  const { position, start, open } = match;
  const { edges, heaps } = position;
  const t = useText();
  const shared = useFigureText();
  const words = useWords(graphWords);
  const id = useId();
  // A vertex that the reader pressed. Otherwise it follows from the edges.
  const [vertex, setVertex] = useDraft<Graph, Takes, string | undefined>(match, undefined);
  const meets = (row: number, end = ""): boolean => edges[row]?.includes(end) === true;
  const hand = useLifting(match, { onLift: (row) => meets(row, vertex) || setVertex(undefined) });
  const { takes, left, cursor, lifted, lift } = hand;

  const points = given ?? pointsOf(edges);
  const spans = spansOf(edges, points);
  const rows = takes.map(({ row }) => row);
  const centres = vertex ?? (rows.length === 1 ? edges[rows[0] ?? 0] : centreOf(edges, rows));
  const apart = rows.length > 0 && centres === undefined;

  const liftOneMore = (row: number): void => lift(row, left.heaps[row] === 0 ? 0 : lifted(row) + 1);
  const choose = (chosen: string | undefined): void => {
    hand.putBack((row) => chosen !== undefined && meets(row, chosen));
    setVertex(chosen === vertex ? undefined : chosen);
  };

  let status: ReactNode;
  if (apart) status = t.rich("apart", { edges: rows.map((row) => edges[row] ?? "") });
  else if (vertex && rows.length === 0) status = t.rich("chosen", { vertex });
  const outOfReach = (row: number): boolean =>
    centres !== undefined && !Array.from(centres).some((end) => meets(row, end));
  // Someone who speaks to the page says what the button shows, so its name has the letter too.
  const weightOf = (row: number): string =>
    `${lettered ? `${letterOf(row)} = ` : ""}${left.heaps[row] ?? 0}`;

  const skeins = spans.map((span, row) => (
    <g
      key={row}
      className={styles.edge}
      opacity={outOfReach(row) ? 0.4 : 1}
      onClick={() => liftOneMore(row)}
    >
      <Path d={segment(span.from, span.to)} strokeWidth={30} />
      <Threads
        span={span}
        weight={heaps[row] ?? 0}
        slots={start.heaps[row]}
        lifted={lifted(row)}
        justTaken={hand.justTaken(row)}
      />
    </g>
  ));

  return (
    <ComposedMatch
      {...parts}
      words={words}
      draft={{
        begun: rows.length > 0 || vertex !== undefined,
        move: takes,
        cancel: () => choose(undefined),
        status,
        prompt: t("prompt"),
        labels: { confirm: shared("take"), cancel: t("putBack") },
      }}
    >
      <Cluster gap={[4, 5]}>
        {before}
        <Stack className={styles.column}>
          <CursorBoard
            label={t("board", { edges, heaps })}
            heaps={heaps}
            help={t("keys")}
            keys={{
              ...hand.keys,
              left: () => hand.setCursor((cursor || edges.length) - 1),
              right: () => hand.setCursor((cursor + 1) % edges.length),
              down: () => lift(cursor, lifted(cursor) + 1),
              up: () => lift(cursor, lifted(cursor) - 1),
              space: () => liftOneMore(cursor),
            }}
            aria-activedescendant={`${id}-${cursor}`}
            data-apart={apart || undefined}
          >
            <Drawing
              lines={
                <>
                  {behind?.(left, spans)}
                  {skeins}
                </>
              }
            >
              {verticesOf(edges).map((name) => (
                <Vertex
                  key={name}
                  at={points[name]}
                  label={t("vertex", { vertex: name })}
                  pressed={centres?.includes(name) ?? false}
                  onClick={() => open && choose(name)}
                >
                  {name}
                </Vertex>
              ))}
              {spans.map(({ knot }, row) => (
                <Knot
                  key={row}
                  id={`${id}-${row}`}
                  at={knot}
                  label={t("edge", { edge: edges[row] ?? "", weight: weightOf(row) })}
                  inactive={!open || heaps[row] === 0}
                  data-cursor={row === cursor || undefined}
                  data-lifted={rows.includes(row) || undefined}
                  onClick={() => liftOneMore(row)}
                >
                  {lettered && <var>{letterOf(row)} </var>}
                  {left.heaps[row]}
                </Knot>
              ))}
            </Drawing>
          </CursorBoard>
          {beneath?.(left)}
        </Stack>
        {beside?.(left)}
      </Cluster>
    </ComposedMatch>
  );
}
