import type { ReactElement } from "react";
import { Queen } from "@/games/wythoff/Queen";
import { Sky } from "./Sky";
import { pairsWithin } from "./game";

/** The first shadows, and a queen who has yet to find her way. */
export default function Emblem(): ReactElement {
  return (
    <svg viewBox="-0.5 -5.5 8 6" aria-hidden="true">
      <Sky most={7} pairs={pairsWithin(2)} />
      <g transform="translate(6 -4) scale(1.3)">
        <Queen at={[0, 0]} />
      </g>
    </svg>
  );
}
