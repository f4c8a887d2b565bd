import type { ReactElement } from "react";
import { OPPOSITE_ARCS } from "@/solver/games/circular/theorem";
import { ArcLines } from "@/games/circular/Arcs";
import { geometryOf } from "@/games/circular/geometry";
import { RingSketch } from "@/games/circular/RingSketch";
import { Track } from "@/games/circular/Track";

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
