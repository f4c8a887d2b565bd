import type { Stacks, Step } from "@/solver/games/building/rules";
import { show } from "@/text/phrase";
import type { Speak, Words } from "@/text/words";

export default function words(speak: Speak): Words<Stacks, Step> {
  const t = speak("games/building");
  return {
    rule: ({ toPlace }) => t(toPlace > 0 ? "rule.build" : "rule.nim"),
    ending: (_, play) => t(`rule.${play}`),
    position: ({ heaps, toPlace }) =>
      toPlace > 0 ? t("position", { heaps, toPlace }) : show(heaps),
    move: ({ row, take }) =>
      take === undefined
        ? t("move.place", { stack: row + 1 })
        : t("move.take", { take, stack: row + 1 }),
  };
}
