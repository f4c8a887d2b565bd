import { type Decimal, ZERO, decimal, magnitude, plus, written } from "@/solver/decimal";
import type { Tally } from "@/solver/game";
import { resultOf } from "@/solver/result";
import type { Result } from "@/solver/ruleset";
import { withDecimalMark } from "./grammar";
import type { Locale } from "./locale";
import { withMinus } from "./phrase";

/** Any speaker. */
interface Speaking {
  readonly locale: Locale;
}

/** Points as prose shows them, with a true minus sign and the decimal mark of the language. */
export function points({ locale }: Speaking, value: Decimal | number | string): string {
  const numeral = written(typeof value === "object" ? value : decimal(value));
  return withDecimalMark(withMinus(numeral), locale);
}

/** A lead, or a change in one: "+2", "0" or "−2". */
export function signed(t: Speaking, value: Decimal | number): string {
  const text = points(t, value);
  return /^(?:−|0$)/.test(text) ? text : `+${text}`;
}

/** How the game ends for the player to move, and by how much, counting the points already scored. */
export function forecast(
  t: Speaking,
  tally: Tally | undefined,
  payoff: Decimal,
): { result: Result; lead: string } {
  const lead = plus(tally?.lead ?? ZERO, payoff);
  return { result: resultOf(lead), lead: points(t, magnitude(lead)) };
}
