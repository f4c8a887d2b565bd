import type { Stacks, Step } from "@/solver/games/building/rules";
import { show } from "@/text/phrase";
import type { Words } from "@/match/words";
import { useText } from "./text";

export function useWords(): Words<Stacks, Step> {
  const t = useText();
  return {
    goal: ({ toPlace }, play) => (
      <>
        {t(toPlace > 0 ? "rule.build" : "rule.nim")} {t.rich(`rule.${play}`)}
      </>
    ),
    position: ({ heaps, toPlace }) =>
      toPlace > 0 ? t("position", { heaps, toPlace }) : show(heaps),
    move: ({ row, take }) =>
      take === undefined
        ? t("move.place", { stack: row + 1 })
        : t("move.take", { take, stack: row + 1 }),
  };
}
