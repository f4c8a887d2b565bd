import type { TurnRows } from "@/solver/games/turn-cap/rules";
import type { Take } from "@/solver/rows";
import { limitedWords } from "@/text/rows-words";
import type { Speak, Words } from "@/text/words";

export default function words(speak: Speak): Words<TurnRows, Take> {
  const t = speak("games/turn-cap");
  return limitedWords(speak("figure"), ({ limit, turn }) => t("rule", { limit, turn }));
}
