import { decimal, magnitude, signOf } from "@/solver/decimal";
import type { BonusRows } from "@/solver/games/scoring-nim/rules";
import type { Take } from "@/solver/rows";
import { show } from "@/text/phrase";
import { points } from "@/text/points";
import { takeInWords } from "@/text/rows-words";
import type { Speak, Words } from "@/text/words";
import { scoreWords } from "../families/scoring/words";

export default function words(speak: Speak): Words<BonusRows, Take> {
  const t = speak("games/scoring-nim");
  const shared = speak("figure");
  return {
    rule: () => t("rule"),
    ending(position) {
      const bonus = decimal(position.bonus);
      const ending =
        signOf(bonus) === 0 ? "ending.plain" : signOf(bonus) < 0 ? "ending.fine" : "ending";
      return t(ending, { bonus: points(t, magnitude(bonus)) });
    },
    position: ({ heaps }) => show(heaps),
    move: (move, before) => shared("toTake", { what: takeInWords(shared, before, move) }),
    score: scoreWords(speak),
  };
}
