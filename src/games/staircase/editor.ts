import { staircase } from "@/solver/games/staircase/rules";
import type { Rows, Take } from "@/solver/rows";
import type { Speak } from "@/text/words";
import { type Editor, Illegal, heapBoxes, losses } from "../editor";

export default function editor(speak: Speak): Editor<Rows, Take> {
  const t = speak("games/staircase");
  return {
    prompt: t("edit"),
    boxes: ({ heaps }) => heapBoxes(heaps, (row) => t("step", { step: row + 1 })),
    move({ heaps }, left) {
      const lost = losses(speak, heaps, left).map(Number);
      const row = lost.findLastIndex(Boolean);
      const take = lost[row];
      if (take === undefined) throw new Illegal(speak("play")("why.same"));
      const after = staircase.apply({ heaps }, { row, take }).heaps;
      const landed = heaps.every((heap, at) => heap - (lost[at] ?? 0) === after[at]);
      if (take > 0 && landed) return { row, take };
      throw new Illegal(t("edit.why"));
    },
  };
}
