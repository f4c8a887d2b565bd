import { labelIn, phrasesIn } from "@/text/phrasebook";
import { useScope } from "@/kit/frame/scope";

/** The name of each of a game's fields: in its own strings, or else in those of /play/. */
export function useFieldLabel(game: string): (name: string) => string {
  const { locale } = useScope();
  const own = phrasesIn(`games/${game}`, locale);
  return (name) => own[`field.${name}`] ?? labelIn("play", `field.${name}`, locale);
}
