import { Refusal } from "./refusal";

/** A formula with no proof here answers only as far as the tests hold it against exact values. */
export function requireChecked(name: string, value: number, most: number): void {
  if (value > most) throw new Refusal("unchecked", { name, most });
}
