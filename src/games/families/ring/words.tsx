import type { Ring, Takes } from "@/solver/families/ring/moves";
import { around, startOf } from "@/solver/families/ring/windows";
import { useFigureText } from "@/kit/frame/text";
import type { Words } from "@/match/words";
import { useText } from "./text";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Heaps are lettered clockwise from the top. Past Z they are numbered. */
export function nameOf(row: number): string {
  return LETTERS[row] ?? `#${row + 1}`;
}

export function useRingWords(closes: boolean): Words<Ring, Takes> {
  const t = useText();
  const shared = useFigureText();
  return {
    goal: ({ k }, play) => (
      <>
        {t(k === 1 ? "rule.one" : "rule.many", { k })} {closes && t("rule.closes")}{" "}
        {shared.rich(`rule.${play}`)}
      </>
    ),
    position: ({ heaps }) => heaps.join(", ") || t("nothing"),
    move({ takes }, { k }) {
      const start = startOf(takes, k) ?? 0;
      const parts = takes
        .map((_, step) => around(start + step, takes.length))
        .filter((row) => takes[row] !== 0)
        .map((row) => t("from", { take: takes[row] ?? 0, name: nameOf(row) }));
      return shared("toTake", { what: t.and(parts) });
    },
  };
}
