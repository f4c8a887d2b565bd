import { legalTakes } from "@/solver/families/octal/code";
import { type Cut, piecesOf } from "@/solver/games/octal/rules";
import type { PointRows } from "@/solver/games/scoring-octal/rules";
import { show } from "@/text/phrase";
import { points } from "@/text/points";
import { takesInWords } from "@/text/takes-words";
import type { Speak, Words } from "@/text/words";
import { scoreWords } from "../families/scoring/words";
import { digitsInWords, sizeInWords } from "../octal/words";

export default function words(speak: Speak): Words<PointRows, Cut> {
  const t = speak("games/scoring-octal");

  function rule({ code, points: gains }: PointRows): string {
    const takes = legalTakes(code);
    const byTheStick = takes.every((take) => gains[take - 1] === String(take));
    if (byTheStick && takes.length > 0 && /^0\.[03]+$/.test(code)) {
      return t("rule.set", { set: takesInWords(speak("figure"), takes) });
    }
    const moves = code === "0.77" ? [t("rule.kayles")] : digitsInWords(speak, code);
    const scores = byTheStick
      ? [t("rule.each")]
      : takes.map((take) => t("rule.points", { take, points: points(t, gains[take - 1] ?? 0) }));
    return [...moves, ...scores].join(" ");
  }

  return {
    rule,
    ending: () => t("rule.end"),
    position: ({ heaps }) => show(heaps.length > 0 ? heaps : [0]),
    move(cut, { heaps }) {
      const size = sizeInWords(speak("games/octal"), heaps, cut.row);
      const [small = 0, large = 0] = piecesOf(heaps[cut.row] ?? 0, cut);
      const kind = large > 0 ? "takeSplit" : heaps.length > 1 ? "takeFrom" : "take";
      return t(kind, { take: cut.take, size, small, large });
    },
    score: scoreWords(speak),
  };
}
