import type { ReactElement } from "react";
import { type Mark, Marks } from "@/kit/sketches/Marks";
import { Sketch, type Spot, stamp } from "@/kit/sketches/Sketch";
import { type Point, WIDTH } from "./geometry";
import { game, sticksIn } from "./positions";
import { layTree } from "./tree-layout";

const SCALE = 240 / WIDTH;
const spot = ({ x, y }: Point): Spot => [Math.round(x * SCALE) - 5, Math.round(y * SCALE)];

/** A game tree, coloured only at its very end. */
export default function Emblem(): ReactElement {
  const { branches } = layTree({ heaps: [2, 2] }, 46);
  const arrows = branches.map(({ parent, bend, ...to }) =>
    parent ? stamp([spot(parent)], `Q${[spot(bend), spot(to)].join(" ")}`) : "",
  );
  const marks = branches.map(({ position, ...at }): Mark => ({
    at: spot(at),
    outcome: sticksIn(position) <= 1 ? game.outcome(position) : undefined,
  }));
  return (
    <Sketch>
      <path d={arrows.join("")} stroke="var(--faint)" strokeWidth="1.25" />
      <Marks marks={marks} size={12} />
    </Sketch>
  );
}
