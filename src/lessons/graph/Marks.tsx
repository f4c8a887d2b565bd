import { sort } from "d3-array";
import type { ReactElement } from "react";
import type { Part } from "@/solver/games/graph/edges";
import { type Shape, readClause } from "@/solver/games/graph/theorem";
import { Path } from "@/kit/plot/Path";
import { rings, segment } from "@/kit/plot/shapes";
import { type Span, along } from "@/games/graph/layout";

interface Props {
  readonly shape: Shape;
  readonly spans: readonly Span[];
  /** Each mark takes the colour of its verdict on these weights. */
  readonly heaps: readonly number[];
}

/** A sleeve stops this far short of a vertex that it would share with another. */
const SHORT = 0.37;

function sleeve(
  { edges }: Shape,
  spans: readonly Span[],
  part: Part,
  parts: readonly Part[],
): string {
  const others = parts.filter((other) => other !== part).flat();
  const shared = (end: string): boolean => others.some((row) => edges[row]?.includes(end));
  return spans
    .map((span, row) => {
      if (!part.includes(row)) return "";
      const [start, end] = Array.from(edges[row] ?? "").map((vertex) =>
        shared(vertex) ? SHORT : 0,
      );
      return segment(along(span, start ?? 0), along(span, 1 - (end ?? 0)));
    })
    .join("");
}

/** As in geometry, equal edges bear equal numbers of ticks. */
function ticks(span: Span, double: boolean): string {
  return (double ? [0.72, 0.8] : [0.75])
    .map((share) => segment(along(span, share, -17), along(span, share, 17)))
    .join("");
}

const RING = 26;

/** A graph's condition: sleeves round the totals that must balance, ticks, and rings round what must be empty. */
export function Marks({ shape, spans, heaps }: Props): ReactElement[] {
  const marks = (shape.clauses ?? []).map((clause, order) => {
    const { kind, parts } = clause;
    const { holds } = readClause(clause, heaps);
    const stroke = holds ? "lose" : "win-line";
    const marked = spans.filter((_, row) => parts.flat().includes(row));
    if (kind === "zero") {
      const d = rings(
        marked.map(({ knot }) => knot),
        RING,
      );
      return <Path key={order} d={d} stroke={stroke} width={2} strokeDasharray="0 3.5" />;
    }
    if (kind !== "balance" && kind !== "triangle") {
      const d = marked.map((span) => ticks(span, order > 0)).join("");
      return <Path key={order} d={d} stroke={stroke} width={2.5} />;
    }
    const sleeves = parts.map((part) => sleeve(shape, spans, part, parts));
    return sleeves.map((d) => (
      <g key={d}>
        <Path d={d} stroke={stroke} strokeWidth={48} />
        <Path d={d} stroke={holds ? "lose-tint" : "win-tint"} strokeWidth={45} />
      </g>
    ));
  });
  // Sleeves lie beneath the other marks.
  return sort(marks, (mark) => !Array.isArray(mark)).flat();
}
