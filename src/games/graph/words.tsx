import type { Takes } from "@/solver/families/several-rows";
import type { Graph } from "@/solver/games/graph/edges";
import { show } from "@/text/phrase";
import { useFigureText } from "@/kit/frame/text";
import type { Words } from "@/match/words";
import { useText } from "./text";

export function useWords(): Words<Graph, Takes> {
  const t = useText();
  const shared = useFigureText();
  return {
    goal: (_, play) => (
      <>
        {t("rule")} {t.rich(`rule.${play}`)}
      </>
    ),
    position: ({ heaps }) => show(heaps),
    move(takes, { edges }) {
      const parts = takes.map(({ row, take }) => t("from", { take, edge: edges[row] ?? "" }));
      return shared("toTake", { what: t.and(parts) });
    },
  };
}
