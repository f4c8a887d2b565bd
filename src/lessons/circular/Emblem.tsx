import type { ReactElement } from "react";
import { OPPOSITE_ARCS } from "@/solver/games/circular/theorem";
import { ArcLines } from "@/games/families/ring/Arcs";
import { geometryOf } from "@/games/families/ring/geometry";
import { RingSketch } from "@/games/families/ring/RingSketch";
import { Track } from "@/games/families/ring/Track";

const HEAPS = [4, 3, 3, 2, 5, 3];

export default function Emblem(): ReactElement {
  const geometry = geometryOf(HEAPS.length, true);
  return (
    <svg viewBox="-64 -48 128 96" aria-hidden="true">
      <Track geometry={geometry} window={{ start: 0, k: 3 }} />
      <ArcLines heaps={HEAPS} balances={OPPOSITE_ARCS.balances} />
      <RingSketch heaps={HEAPS} geometry={geometry} />
    </svg>
  );
}
