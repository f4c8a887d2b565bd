import type { Locale } from "@/text/locale";
import { labelIn } from "@/text/phrasebook";
import type { LabText } from "./text";

/** The name of one of the reader's own two kinds of game, or of a game of the book. */
export function gameName(t: LabText, locale: Locale, game: string): string {
  const own = `name.${game}` as const;
  return t.has(own) ? t(own) : labelIn(`games/${game}`, "name", locale);
}
