import refusals from "@content/strings/en/refusals.json";
import type { Refusal, RefusalCode } from "@/solver/refusal";
import { say } from "@/text/command";
import { phrase } from "@/text/phrase";

const REFUSALS: Readonly<Record<RefusalCode, string>> = refusals;

/** Why input was refused, after the name of the field at fault. */
export function reasonFor({ code, details, field }: Refusal): string {
  const reason = phrase(REFUSALS[code], details);
  return field === undefined ? reason : say("inField", { field, reason });
}

/** A terminal obeys control characters, so any that a message quotes are replaced. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, "\ufffd");
}
