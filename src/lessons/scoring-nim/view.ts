import { range } from "d3-array";
import { scaleLinear } from "d3-scale";
import type { Take } from "@/solver/rows";
import type { Zigzag } from "@/solver/games/scoring-nim/zigzag";

/** The part of the plane that a plot shows: bonuses within `reach` of 0, and payoffs between two. */
export interface View {
  readonly reach: number;
  readonly low: number;
  readonly high: number;
  /** Places, as percentages of the plot's width and height. */
  readonly across: (bonus: number) => number;
  readonly down: (payoff: number) => number;
}

export function viewOver(reach: number, low: number, high: number): View {
  const across = scaleLinear([-reach, reach], [0, 100]).clamp(true);
  return { reach, low, high, across, down: scaleLinear([high, low], [0, 100]) };
}

/** Wide enough for every bend, and for the payoff to leave its last one. */
export function viewOf(zigzag: Zigzag): View {
  const reach = Math.max(6, ...zigzag.breakpoints.map((bend) => Math.abs(bend) + 4));
  const payoffs = range(-reach, reach + 1).map((bonus) => zigzag.at(bonus));
  return viewOver(reach, Math.min(0, ...payoffs) - 2, Math.max(0, ...payoffs) + 1);
}

/** The moves that are best on some piece, each with the unbroken stretches where it is. */
export function lanesOf({ moves, pieces }: Zigzag): { move: Take; spans: [number, number][] }[] {
  return moves
    .map((move) => {
      const spans: [number, number][] = [];
      for (const { from, to } of pieces.filter(({ best }) => best.includes(move))) {
        const last = spans.at(-1);
        if (last?.[1] === from) last[1] = to;
        else spans.push([from, to]);
      }
      return { move, spans };
    })
    .filter(({ spans }) => spans.length > 0);
}
