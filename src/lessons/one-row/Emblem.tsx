import type { ReactElement } from "react";
import { placeInFold } from "@/solver/fold";
import { type Mark, Marks } from "@/kit/sketches/Marks";
import { Sketch } from "@/kit/sketches/Sketch";
import { LIMIT, STICKS, isLosing, sizes } from "@/games/one-row/rows";

const WIDTH = 6;
const PITCH = 33;

/** The folded line before it lines up, under another limit so that the lesson's stays a secret. */
export default function Emblem(): ReactElement {
  const marks = sizes(1, STICKS).map((sticks): Mark => {
    const { line, column } = placeInFold(sticks - 1, WIDTH);
    return {
      at: [23 + column * PITCH, 39 + line * (PITCH + 1)],
      outcome: isLosing(sticks, LIMIT + 1) ? "P" : "N",
    };
  });
  return (
    <Sketch>
      <Marks marks={marks} size={25} />
      <path d="M219 22V158" stroke="var(--touch)" strokeDasharray="3 6" />
      <rect x="208" y="70" width="22" height="40" rx="11" fill="var(--touch)" />
      <path d="M216 86l-4 4 4 4m6-8 4 4-4 4" stroke="var(--on-fill)" />
    </Sketch>
  );
}
