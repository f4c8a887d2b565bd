import type { Share } from "@/solver/games/sharing/rules";
import type { Rows } from "@/solver/rows";
import { show } from "@/text/phrase";
import type { Speak, Words } from "@/text/words";

export default function words(speak: Speak): Words<Rows, Share> {
  const t = speak("games/sharing");
  const shared = speak("figure");
  return {
    rule: () => t("goal"),
    ending: (_, play) => shared(`rule.${play}`),
    position: ({ heaps }) => show(heaps),
    move: ({ row, take, to }) =>
      t(to === undefined ? "move.take" : "move.slide", { take, row: row + 1, to: (to ?? 0) + 1 }),
  };
}
