import type { CountedRows, Takes } from "@/solver/families/several-rows";
import { show } from "@/text/phrase";
import { useFigureText } from "@/kit/frame/text";
import type { Words } from "@/match/words";
import { useText } from "./text";

/** A position of Moore's Nim, or of Slow Nim if it says whether it is `exact`. */
export type SeveralRows = CountedRows & { readonly exact?: boolean };

export function useWords(): Words<SeveralRows, Takes> {
  const t = useText();
  const shared = useFigureText();
  return {
    goal: ({ k, exact }, play) => (
      <>
        {t(exact === undefined ? "rule.moore" : exact ? "rule.exact" : "rule.slow", { k })}{" "}
        {shared.rich(exact ? `rule.stuck.${play}` : `rule.${play}`)}
      </>
    ),
    position: ({ heaps }) => show(heaps),
    move(takes) {
      const parts = takes.map(({ row, take }) => shared("fromRow", { take, row: row + 1 }));
      return shared("toTake", { what: t.and(parts) });
    },
  };
}
