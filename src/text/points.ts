import { type Decimal, ZERO, decimal, magnitude, plus, written } from "@/solver/decimal";
import type { Tally } from "@/solver/game";
import { resultOf } from "@/solver/result";
import type { Result } from "@/solver/ruleset";
import { withMinus } from "./phrase";

/** Points as prose shows them, with a true minus sign. */
export function points(value: Decimal | number | string): string {
  return withMinus(written(typeof value === "object" ? value : decimal(value)));
}

/** A lead, or a change in one: "+2", "0" or "−2". */
export function signed(value: Decimal | number): string {
  const text = points(value);
  return /^(?:−|0$)/.test(text) ? text : `+${text}`;
}

/** How the game ends for the player to move, and by how much, counting the points already scored. */
export function forecast(
  tally: Tally | undefined,
  payoff: Decimal,
): { result: Result; lead: string } {
  const lead = plus(tally?.lead ?? ZERO, payoff);
  return { result: resultOf(lead), lead: points(magnitude(lead)) };
}
