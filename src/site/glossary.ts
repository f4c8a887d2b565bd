import lessonOf from "@content/glossary.json";
import type { Locale } from "@/text/locale";
import { labelIn } from "@/text/phrasebook";

export interface GlossaryEntry {
  readonly id: string;
  readonly name: string;
  readonly meaning: string;
  /** The slug of the lesson that introduces it. */
  readonly lesson: string;
}

/** The terms of the book, in the alphabetical order of a language. */
export function glossaryIn(locale: Locale): GlossaryEntry[] {
  const t = (key: string): string => labelIn("glossary", key, locale);
  return Object.entries(lessonOf)
    .map(([id, lesson]) => ({ id, lesson, name: t(id), meaning: t(`${id}.meaning`) }))
    .sort((a, b) => a.name.localeCompare(b.name, locale));
}
