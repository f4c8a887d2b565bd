import type { Refusal } from "@/solver/refusal";
import { phrase } from "./phrase";
import { pageLocale, phrasesIn } from "./phrasebook";
import { templateOf } from "./speaker";

/** Why some input was refused, in the page's language. */
export function explain({ code, details }: Refusal): string {
  return phrase(templateOf(phrasesIn("refusals"), "refusals", code), details, pageLocale());
}
