import { PHRASEBOOK_ID, type Phrasebook } from "./carried";
import { type Locale, SOURCE_LOCALE, localeOf } from "./locale";
import { type Phrases, phrase } from "./phrase";
import { type Speaker, type StringFile, speakerOf, templateOf } from "./speaker";

let onDisk: Record<string, Phrases> | undefined;
let carried: Phrasebook | undefined;

/**
 * One file of content/strings. The build reads it from disk. A browser reads the one copy that
 * the page carries, in the page's language, so no script holds any language.
 */
export function phrasesIn(file: string, locale: Locale = SOURCE_LOCALE): Phrases {
  let phrases: Phrases | undefined;
  if (import.meta.env.SSR) {
    onDisk ??= import.meta.glob<Phrases>("/content/strings/**/*.json", {
      eager: true,
      import: "default",
    });
    phrases =
      onDisk[`/content/strings/${locale}/${file}.json`] ??
      onDisk[`/content/strings/${SOURCE_LOCALE}/${file}.json`];
  } else {
    carried ??= JSON.parse(
      document.getElementById(PHRASEBOOK_ID)?.textContent ?? "{}",
    ) as typeof carried;
    phrases = carried?.[file];
  }
  if (phrases === undefined) throw new Error(`This page has no strings named ${file}.json`);
  return phrases;
}

/** The language of the open page. The build has no open page, so it must say which it means. */
export function pageLocale(): Locale {
  return import.meta.env.SSR
    ? SOURCE_LOCALE
    : localeOf(document.documentElement.lang.toLowerCase());
}

export function speaker<F extends StringFile>(file: F, locale: Locale = pageLocale()): Speaker<F> {
  return speakerOf(file, () => phrasesIn(file, locale), locale);
}

/**
 * A string that content names, such as a figure's title, so that no type can. It takes no values,
 * and one that wants any stops the build.
 */
export function labelIn(file: string, key: string, locale: Locale): string {
  return phrase(templateOf(phrasesIn(file, locale), file, key));
}
