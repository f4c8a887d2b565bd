import { type Item, listed, withDecimalMark } from "./grammar";
import type { Locale } from "./locale";
import {
  type PhraseValue,
  type PhraseValues,
  type Phrases,
  type Span,
  phrase,
  spans,
} from "./phrase";
import type { Placeholders } from "./placeholders.generated";

/** A file of content/strings, such as `lessons/sticks`. */
export type StringFile = keyof Placeholders;

export type Key<F extends StringFile> = keyof Placeholders[F] & string;

/** The keys whose strings take no values. */
export type PlainKey<F extends StringFile> = {
  [K in Key<F>]: [Placeholders[F][K]] extends [never] ? K : never;
}[Key<F>];

type ValuesNamed<Names> = [Names] extends [never]
  ? []
  : [values: { readonly [Name in Names & string]: PhraseValue }];

/** Takes a key and a value for each of its placeholders. A union of keys needs those of them all. */
export type Say<F extends StringFile, Result> = <K extends Key<F>>(
  key: K,
  ...values: ValuesNamed<Placeholders[F][K]>
) => Result;

/** Speaks one file in one language. `t(key, values)` is plain text. */
export interface Speaker<F extends StringFile> extends Say<F, string> {
  readonly locale: Locale;
  /** The phrase with its marks, as data. */
  readonly spans: Say<F, Span[]>;
  /** Narrows a key such as `` `rule.${id}` as const `` to those of the file that fit it. */
  readonly has: <K extends string>(key: K) => key is K & Key<F>;
  /** "a, b and c" */
  readonly and: (items: readonly Item[]) => string;
  /** "1, 3 or 4" */
  readonly or: (items: readonly Item[]) => string;
  /** A number to so many decimal places: "2.50", or "2,50". */
  readonly fixed: (value: number, places: number) => string;
}

export function templateOf(phrases: Phrases, file: string, key: string): string {
  const template = phrases[key];
  if (template === undefined) throw new Error(`Add "${key}" to content/strings/…/${file}.json`);
  return template;
}

/** A speaker of strings from anywhere. They are not read until one is spoken. */
export function speakerOf<F extends StringFile>(
  file: F,
  read: () => Phrases,
  locale: Locale,
): Speaker<F> {
  const template = (key: string): string => templateOf(read(), file, key);
  const say = (key: string, values?: PhraseValues): string => phrase(template(key), values, locale);
  return Object.assign(say, {
    locale,
    spans: (key: string, values?: PhraseValues) => spans(template(key), values, locale),
    has: <K extends string>(key: K): key is K & Key<F> => Object.hasOwn(read(), key),
    and: (items: readonly Item[]) => listed(items, "and", locale),
    or: (items: readonly Item[]) => listed(items, "or", locale),
    fixed: (value: number, places: number) => withDecimalMark(value.toFixed(places), locale),
  }) as Speaker<F>;
}
