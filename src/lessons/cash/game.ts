import { gameOf } from "@/solver/game";
import { type CashRows, type Purses, cash } from "@/solver/games/cash/rules";
import { type Field, choiceField, heapsField, inNumbers } from "@/solver/input/fields";
import type { Outcome } from "@/solver/ruleset";
import type { SubtractionSet } from "@/solver/families/subtraction/set";
import { cashOutcome, cashThresholds } from "@/solver/games/cash/theorem";
import { type Family, modulusOf } from "@/solver/families/subtraction/residues";

export const SET = [1, 3, 4];
export const FAMILY: Family = { L: 3, triple: true };
/** The most sticks, and the most coins, on any board of the lesson. */
export const MOST = 30;
/** The heap on which equal purses lose, win and lose again. */
export const FOURTEEN = 14;

// The hints speak of one set, so a link may not change it.
const setField: Field<SubtractionSet> = {
  read(raw) {
    choiceField([String(SET)]).read(raw);
    return SET;
  },
  write: String,
};

const pursesField: Field<Purses> = {
  read(raw) {
    heapsField(inNumbers, { sticks: { most: MOST } }).read(raw);
    return cash.fields.cash.read(raw);
  },
  write: String,
};

export const game = gameOf(
  { ...cash, fields: { ...cash.fields, set: setField, cash: pursesField } },
  "normal",
);

export function positionAt(n: number, d: number, e: number): CashRows {
  return { heaps: [n], set: SET, cash: [d, e] };
}

export function outcomeAt(n: number, d: number, e: number): Outcome {
  return cashOutcome(FAMILY, n, [d, e]);
}

export function winningTakes(n: number, d: number, e: number): number[] {
  return SET.filter((take) => take <= Math.min(n, d) && outcomeAt(n - take, e, d - take) === "P");
}

/** The smallest purse with which the mover beats a purse of `e`, if any does. */
export function leastPurse(n: number, e: number): number | undefined {
  for (let d = 0; d <= n; d++) if (outcomeAt(n, d, e) === "N") return d;
  return undefined;
}

/** The edges of the staircase zone. They run between cells, so each is a half. */
export function staircaseOf(n: number): Record<"left" | "right" | "bottom" | "top", number> {
  const { U, V } = cashThresholds(FAMILY, n);
  return {
    left: Math.floor(n / 2) + 0.5,
    right: U - 0.5,
    bottom: Math.ceil(n / 2) - 0.5,
    top: V - 0.5,
  };
}

/** The three numbers that the staircase rule reads. */
export function placeOf(n: number, d: number, e: number): Record<"r" | "b" | "c", number> {
  const { U, V } = cashThresholds(FAMILY, n);
  return { r: n % modulusOf(FAMILY), b: U - 1 - d, c: V - 1 - e };
}
