import type { Locale } from "./locale";
import type { PhraseValues } from "./phrase";
import { speaker } from "./phrasebook";
import type { StringFile } from "./speaker";
import type { Speak } from "./words";

type Loose<T> = (key: string, values?: PhraseValues) => T;

/**
 * Speaks every file, but a string gives way to the one that `instead` names, if `from` has it.
 * That one takes the name as a value, so that a name is never read as markup.
 */
export function reworded(
  from: StringFile,
  locale: Locale,
  instead: (key: string) => { readonly key: string; readonly name?: string },
): Speak {
  const own = speaker(from, locale);
  const naming =
    <T>(usual: unknown, named: unknown): Loose<T> =>
    (key, values) => {
      const { key: other, name = "" } = instead(key);
      return own.has(other)
        ? (named as Loose<T>)(other, { ...values, name })
        : (usual as Loose<T>)(key, values);
    };
  return (file) => {
    const t = speaker(file, locale);
    return Object.assign(naming<string>(t, own), t, { spans: naming(t.spans, own.spans) });
  };
}
