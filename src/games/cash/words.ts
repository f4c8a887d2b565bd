import type { CashRows } from "@/solver/games/cash/rules";
import type { Take } from "@/solver/rows";
import { limitedWords } from "@/text/rows-words";
import type { Speak, Words } from "@/text/words";

export default function words(speak: Speak): Words<CashRows, Take> {
  const t = speak("games/cash");
  return limitedWords(speak("figure"), ({ set, cash: [mover, other] }) =>
    t("rule.purses", { set: set === "squares" ? "1, 4, 9, 16, …" : t.or(set), mover, other }),
  );
}
