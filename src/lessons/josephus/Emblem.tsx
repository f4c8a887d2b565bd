import type { ReactElement } from "react";
import { eliminationOrder } from "@/solver/games/josephus/theorem";
import { Sketch, type Spot, stamp } from "@/kit/sketches/Sketch";

const [COUNT, GONE] = [13, 4];

function seat(member: number, radius = 70): Spot {
  const angle = (2 * Math.PI * (member - 1)) / COUNT;
  return [120 + radius * Math.sin(angle), 90 - radius * Math.cos(angle)];
}

/** The circle on its first lap, with the hand at the next to leave. */
export default function Emblem(): ReactElement {
  const order = eliminationOrder(COUNT);
  const seats = order.map((member) => seat(member));
  const [x, y] = seat(order[GONE] ?? 1, 50);
  return (
    <Sketch>
      <circle cx="120" cy="90" r="70" stroke="var(--line-strong)" />
      <path d={stamp(seats)} stroke="var(--card)" strokeWidth="29" />
      <path d={stamp(seats.slice(0, GONE), "m-5-5 10 10m0-10-10 10")} stroke="var(--faint)" />
      <path d={stamp(seats.slice(GONE + 1))} stroke="var(--wood-shade)" strokeWidth="24" />
      <path d={stamp(seats.slice(GONE, GONE + 1))} stroke="var(--head)" strokeWidth="24" />
      <path d={stamp([[x, y]], "L120 90")} stroke="var(--ink)" strokeWidth="4" />
      <circle cx="120" cy="90" r="8" fill="var(--ink)" />
    </Sketch>
  );
}
