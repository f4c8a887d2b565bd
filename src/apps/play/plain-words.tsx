import { fieldsOf } from "@/solver/input/query";
import type { Ruleset } from "@/solver/ruleset";
import { phrase } from "@/text/phrase";
import { labelIn, phrasesIn } from "@/text/phrasebook";
import { useScope } from "@/kit/frame/scope";
import { useFigureText } from "@/kit/frame/text";
import type { Words } from "@/match/words";
import { useText } from "./text";

/** The name of each of a game's fields: in its own strings, or else in those of /play/. */
export function useFieldLabel(game: string): (name: string) => string {
  const { locale } = useScope();
  const own = phrasesIn(`games/${game}`, locale);
  return (name) => own[`field.${name}`] ?? labelIn("play", `field.${name}`, locale);
}

/** The words of a game that brings none: its lede is its rule, and its moves go by their notation. */
export function usePlainWords<P extends object, M>(rules: Ruleset<P, M>): Words<P, M> {
  const t = useText();
  const shared = useFigureText();
  const own = phrasesIn(`games/${rules.id}`, useScope().locale);
  const labelOf = useFieldLabel(rules.id);
  return {
    goal: (_, play) => (
      <>
        {own.lede} {!rules.scoredGame && shared.rich(`rule.stuck.${play}`)}
      </>
    ),
    position: (position) =>
      fieldsOf(rules)
        .map(([name, field]) => {
          const value = field.write(position[name as keyof P]).replace(/,(?=\S)/g, ", ");
          return name === "heaps" ? value : t("fieldValue", { field: labelOf(name), value });
        })
        .join("; "),
    move(move) {
      const values = { move: rules.notation.write(move) };
      return own.move === undefined ? t("anyMove", values) : phrase(own.move, values);
    },
  };
}
