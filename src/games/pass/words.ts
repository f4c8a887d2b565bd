import { PASS, type PassMove, type PassRows } from "@/solver/games/pass/rules";
import type { Speak, Words } from "@/text/words";

export default function words(speak: Speak): Words<PassRows, PassMove> {
  const t = speak("games/pass");
  const shared = speak("figure");
  return {
    rule: () => t("goal"),
    ending: (_, play) => shared(`rule.${play}`),
    position: ({ heaps, passLeft }) => t(passLeft ? "position.unused" : "position.used", { heaps }),
    move: (move) =>
      move === PASS ? t("move.pass") : t("move.take", { take: move.take, row: move.row + 1 }),
  };
}
