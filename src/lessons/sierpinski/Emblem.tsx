import type { ReactElement } from "react";
import { losingTriples } from "@/solver/sierpinski/tetrahedron";
import { Solid } from "./Solid";
import { OPENING } from "./view";

export default function Emblem(): ReactElement {
  return (
    <svg viewBox="-310 -245 620 465" aria-hidden="true">
      <Solid triples={losingTriples(3)} view={OPENING} slices={10} />
    </svg>
  );
}
