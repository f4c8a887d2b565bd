import { Fragment, type ReactNode, useMemo } from "react";
import type strings from "@content/strings/en/figure.json";
import { type PhraseValues, keepTogether, spans } from "@/text/phrase";
import { type Speaker, phrasesIn, speaker, templateIn } from "@/text/phrasebook";
import { useScope } from "./scope";

/** `t(key, values)` is plain text; `t.rich(key, values)` keeps the bold and the two colours. */
export type Text<S> = Speaker<S> & {
  rich(key: keyof S & string, values?: PhraseValues): ReactNode;
  readonly has: (key: string) => key is keyof S & string;
};

/** Makes the hook that speaks one file of content/strings. `S` is the type of its English version. */
export function textHook<S>(file: string): () => Text<S> {
  return function useText() {
    const { locale } = useScope();
    return useMemo(() => {
      const rich = (key: string, values?: PhraseValues): ReactNode =>
        spans(templateIn(file, key, locale), values).map(({ text, mark }, index, all) =>
          mark === undefined ? (
            <Fragment key={index}>{keepTogether(text)}</Fragment>
          ) : (
            <b
              key={index}
              className={mark === "b" ? undefined : mark}
              data-punctuated={/^[.,:;?!]/.test(all[index + 1]?.text ?? "") || undefined}
            >
              {keepTogether(text)}
            </b>
          ),
        );
      const has = (key: string): key is keyof S & string => key in phrasesIn(file, locale);
      return Object.assign(speaker<S>(file, locale), { rich, has });
    }, [locale]);
  };
}

/** The words that all figures share. */
export type FigureText = Text<typeof strings>;
export const useFigureText: () => FigureText = textHook<typeof strings>("figure");
