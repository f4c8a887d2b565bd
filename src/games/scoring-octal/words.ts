import { legalTakes } from "@/solver/families/octal/code";
import { type Cut, piecesOf } from "@/solver/games/octal/rules";
import type { PointRows } from "@/solver/games/scoring-octal/rules";
import { show } from "@/text/phrase";
import { points } from "@/text/points";
import type { Speak, Words } from "@/text/words";
import { scoreWords } from "../families/scoring/words";
import { digitInWords } from "../octal/words";

export default function words(speak: Speak): Words<PointRows, Cut> {
  const t = speak("games/scoring-octal");

  function rule({ code, points: gains }: PointRows): string {
    const takes = legalTakes(code);
    const byTheStick = takes.every((take) => gains[take - 1] === String(take));
    if (byTheStick && takes.length > 0 && /^0\.[03]+$/.test(code)) {
      return t("rule.set", { set: t.or(takes) });
    }
    const moves =
      code === "0.77"
        ? [t("rule.kayles")]
        : takes.map((take) => digitInWords(speak("games/octal"), code, take));
    const scores = byTheStick
      ? [t("rule.each")]
      : takes.map((take) => t("rule.points", { take, points: points(gains[take - 1] ?? 0) }));
    return [...moves, ...scores].join(" ");
  }

  return {
    rule,
    ending: () => t("rule.end"),
    position: ({ heaps }) => show(heaps.length > 0 ? heaps : [0]),
    // A row goes by its size, since the rows are renumbered when one splits or empties.
    move(cut, { heaps }) {
      const size = heaps[cut.row] ?? 0;
      const [small = 0, large = 0] = piecesOf(size, cut);
      const kind = large > 0 ? "takeSplit" : heaps.length > 1 ? "takeFrom" : "take";
      return t(kind, { take: cut.take, size, small, large });
    },
    score: scoreWords(speak),
  };
}
