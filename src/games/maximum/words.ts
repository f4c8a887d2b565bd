import type { FormulaRows } from "@/solver/families/limited-heaps";
import type { Take } from "@/solver/rows";
import { limitedWords } from "@/text/rows-words";
import type { Speak, Words } from "@/text/words";

export default function words(speak: Speak): Words<FormulaRows, Take> {
  const t = speak("games/maximum");
  return limitedWords(speak("figure"), ({ limit }) => t("rule", { limit }));
}
