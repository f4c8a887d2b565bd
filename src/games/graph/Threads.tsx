import { range } from "d3-array";
import type { ReactElement } from "react";
import { stickStates } from "@/kit/boards/Stick";
import { curve, segment } from "@/kit/plot/shapes";
import styles from "./Graph.module.css";
import { type Span, along } from "./layout";

interface Props {
  readonly span: Span;
  readonly weight: number;
  /** The weight as the game began. A thread keeps its place as others go. */
  readonly slots?: number;
  readonly lifted?: number;
  readonly justTaken?: number;
}

const PITCH = 6.5;
const WIDEST = 38;
const THREAD = { fill: "none", stroke: "var(--wood-shade)", strokeLinecap: "round" } as const;

/** An edge as a skein, with a thread for each unit of its weight. */
export function Threads({ span, weight, slots = weight, lifted, justTaken }: Props): ReactElement {
  const pitch = Math.min(PITCH, WIDEST / slots);
  const stateOf = stickStates(weight, lifted, justTaken);
  return (
    <g className={styles.threads} {...THREAD} strokeWidth={Math.min(2.4, pitch * 0.55).toFixed(2)}>
      {slots === 0 && <path d={segment(span.from, span.to)} data-state="gone" />}
      {range(slots).map((index) => {
        // From the middle outwards, so that the skein thins from both sides.
        const place =
          (index % 2 === 0 ? -index / 2 : (index + 1) / 2) - (slots % 2 === 0 ? 0.5 : 0);
        const bow = (place * pitch * 4) / 3;
        const d = curve(span.from, along(span, 0.22, bow), along(span, 0.78, bow), span.to);
        return <path key={index} d={d} data-state={stateOf(index)} />;
      })}
    </g>
  );
}
