import { range } from "d3-array";
import type { Take } from "@/solver/rows";
import type { Zigzag } from "@/solver/games/scoring-nim/zigzag";

/** The part of the plane that a plot shows: bonuses within `reach` of 0, and payoffs between two. */
export interface View {
  readonly reach: number;
  readonly low: number;
  readonly high: number;
}

/** Wide enough for every bend, and for the payoff to leave its last one. */
export function viewOf(zigzag: Zigzag): View {
  const reach = Math.max(6, ...zigzag.breakpoints.map((bend) => Math.abs(bend) + 4));
  const payoffs = range(-reach, reach + 1).map((bonus) => zigzag.at(bonus));
  return { reach, low: Math.min(0, ...payoffs) - 2, high: Math.max(0, ...payoffs) + 1 };
}

/** Places in a plot, as percentages of its width and height. */
export function across({ reach }: View, bonus: number): number {
  return (50 * (Math.max(-reach, Math.min(reach, bonus)) + reach)) / reach;
}

export function down({ low, high }: View, payoff: number): number {
  return (100 * (high - payoff)) / (high - low);
}

/** The payoff, or one opening's lead, as a polyline's points. Both bend only at whole bonuses. */
export function curve(zigzag: Zigzag, view: View, opening?: Take): string {
  return range(-view.reach, view.reach + 1)
    .map((bonus) => [across(view, bonus), down(view, zigzag.at(bonus, opening))])
    .map((point) => point.map((share) => Number(share.toFixed(2))).join())
    .join(" ");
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
