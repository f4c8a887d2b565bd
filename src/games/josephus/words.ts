import type { Rows, Take } from "@/solver/rows";
import { stickWords } from "@/text/rows-words";
import type { Speaker } from "@/text/speaker";
import type { Speak, Words } from "@/text/words";

export const KINDS = ["stones", "balloons"] as const;

export function kindOf(row: number): (typeof KINDS)[number] {
  return row === 0 ? "stones" : "balloons";
}

/** "3 balloons" */
export function moveInWords(t: Speaker<"games/josephus">, { row, take }: Take): string {
  return t(`some.${kindOf(row)}`, { count: take });
}

/** A whole or half weight, with a true minus sign: "−5½". */
export function signed(weight: number): string {
  const whole = Math.trunc(Math.abs(weight));
  const size = Number.isInteger(weight) ? String(whole) : `${whole || ""}½`;
  return weight < 0 ? `−${size}` : size;
}

/** Stones and balloons go by their rows, as a position too large to draw shows them. */
export default function words(speak: Speak): Words<Rows, Take> {
  const t = speak("games/josephus");
  const shared = speak("figure");
  return {
    ...stickWords(shared),
    rule: () => t("rule.rows"),
    ending: (_, play) => shared(`rule.stuck.${play}`),
    emptied: undefined,
  };
}
