import type { ReactElement } from "react";
import type { Part } from "@/solver/games/graph/edges";
import { type Clause, type Shape, readClause } from "@/solver/games/graph/theorem";
import { type Span, along } from "@/games/graph/layout";
import styles from "./Marks.module.css";

interface Props {
  readonly shape: Shape;
  readonly spans: readonly Span[];
  /** With weights, each mark takes the colour of its verdict. */
  readonly heaps?: readonly number[];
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
      return `M${along(span, start ?? 0).join()}L${along(span, 1 - (end ?? 0)).join()}`;
    })
    .join("");
}

/** As in geometry, equal edges bear equal numbers of ticks. */
function ticks(span: Span, double: boolean): string {
  return (double ? [0.72, 0.8] : [0.75])
    .map((share) => `M${along(span, share, -17).join()}L${along(span, share, 17).join()}`)
    .join("");
}

const RING = 26;

function ring({ knot: [x, y] }: Span): string {
  return `M${x},${y - RING}a${RING},${RING} 0 0 0 0,${2 * RING}a${RING},${RING} 0 0 0 0,${-2 * RING}`;
}

/** A graph's condition: sleeves round the totals that must balance, ticks, and rings round what must be empty. */
export function Marks({ shape, spans, heaps }: Props): ReactElement {
  const { clauses = [] } = shape;
  const isSleeved = ({ kind }: Clause): boolean => kind === "balance" || kind === "triangle";
  const verdict = (clause: Clause): boolean | undefined => heaps && readClause(clause, heaps).holds;
  return (
    <>
      {clauses.filter(isSleeved).flatMap((clause) =>
        clause.parts.map((part) => {
          const d = sleeve(shape, spans, part, clause.parts);
          return (
            <g key={d} className={styles.mark} data-holds={verdict(clause)}>
              <path d={d} strokeWidth="48" />
              <path d={d} strokeWidth="45" className={styles.lining} />
            </g>
          );
        }),
      )}
      {clauses.map(
        (clause, order) =>
          !isSleeved(clause) && (
            <path
              key={order}
              className={[styles.mark, styles.strokes].join(" ")}
              data-holds={verdict(clause)}
              data-kind={clause.kind}
              d={spans
                .filter((_, row) => clause.parts.flat().includes(row))
                .map((span) => (clause.kind === "zero" ? ring(span) : ticks(span, order > 0)))
                .join("")}
            />
          ),
      )}
    </>
  );
}
