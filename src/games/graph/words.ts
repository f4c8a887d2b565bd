import type { Takes } from "@/solver/families/several-rows";
import type { Graph } from "@/solver/games/graph/edges";
import { show } from "@/text/phrase";
import type { Speak, Words } from "@/text/words";

export default function words(speak: Speak): Words<Graph, Takes> {
  const t = speak("games/graph");
  const shared = speak("figure");
  return {
    rule: () => t("rule"),
    ending: (_, play) => t(`rule.${play}`),
    position: ({ heaps }) => show(heaps),
    move(takes, { edges }) {
      const parts = takes.map(({ row, take }) => t("from", { take, edge: edges[row] ?? "" }));
      return shared("toTake", { what: t.and(parts) });
    },
  };
}
