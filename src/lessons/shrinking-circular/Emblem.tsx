import type { ReactElement } from "react";
import { type Ring, leftBy } from "@/solver/families/ring/moves";
import { geometryOf } from "@/games/families/ring/geometry";
import { RingSketch } from "@/games/families/ring/RingSketch";
import { Track } from "@/games/families/ring/Track";

const START: Ring = { heaps: [3, 2, 4, 1, 3], k: 2 };
const FIXED = leftBy(START.heaps, { takes: [0, 2, 1, 0, 0] });

export default function Emblem(): ReactElement {
  return (
    <svg viewBox="-100 -75 200 150" aria-hidden="true">
      {[FIXED, FIXED.filter(Boolean)].map((heaps, side) => {
        const geometry = geometryOf(heaps.length);
        return (
          <g
            key={side}
            transform={
              side === 0 ? "translate(-45 -19) scale(1.1)" : "translate(51 26) scale(0.95)"
            }
          >
            <circle r={geometry.radius} fill="none" stroke="var(--wood-shade)" strokeWidth="2.5" />
            <Track geometry={geometry} window={{ start: 1 - side, k: START.k }} />
            <RingSketch heaps={heaps} geometry={geometry} />
          </g>
        );
      })}
    </svg>
  );
}
