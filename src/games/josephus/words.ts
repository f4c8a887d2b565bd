import type { Take } from "@/solver/rows";
import type { useText } from "./text";

export const KINDS = ["stones", "balloons"] as const;

export function kindOf(row: number): (typeof KINDS)[number] {
  return row === 0 ? "stones" : "balloons";
}

/** "3 balloons" */
export function moveInWords(t: ReturnType<typeof useText>, { row, take }: Take): string {
  return t(`some.${kindOf(row)}`, { count: take });
}

/** A whole or half weight, with a true minus sign: "−5½". */
export function signed(weight: number): string {
  const whole = Math.trunc(Math.abs(weight));
  const size = Number.isInteger(weight) ? String(whole) : `${whole || ""}½`;
  return weight < 0 ? `−${size}` : size;
}
