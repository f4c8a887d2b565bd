import { range } from "d3-array";
import { type Cut, piecesOf } from "@/solver/games/octal/rules";
import type { PointRows } from "@/solver/games/scoring-octal/rules";
import { digitFor, largestTake } from "@/solver/families/octal/code";
import { show } from "@/text/phrase";
import { points } from "@/match/points";
import type { Words } from "@/match/words";
import { useText as useOctalText } from "../octal/text";
import { useScoreWords } from "../families/scoring/use-score-words";
import { useText } from "./text";

/** What the code says of taking `take` sticks. */
export function useDigitWords(): (code: string, take: number) => string {
  const t = useOctalText();
  return (code, take) => t(`digit.${digitFor(code, take)}` as "digit.0", { take });
}

export function useWords(): Words<PointRows, Cut> {
  const t = useText();
  const digitInWords = useDigitWords();

  function rules({ code, points: gains }: PointRows): string {
    const takes = range(1, largestTake(code) + 1).filter((take) => digitFor(code, take) > 0);
    const byTheStick = takes.every((take) => gains[take - 1] === String(take));
    if (byTheStick && takes.length > 0 && /^0\.[03]+$/.test(code)) {
      return t("rule.set", { set: t.or(takes) });
    }
    const moves =
      code === "0.77" ? [t("rule.kayles")] : takes.map((take) => digitInWords(code, take));
    const scores = byTheStick
      ? [t("rule.each")]
      : takes.map((take) => t("rule.points", { take, points: points(gains[take - 1] ?? 0) }));
    return [...moves, ...scores].join(" ");
  }

  return {
    goal: (position) => (
      <>
        {rules(position)} {t.rich("rule.end")}
      </>
    ),
    position: ({ heaps }) => show(heaps.length > 0 ? heaps : [0]),
    // A row goes by its size, since the rows are renumbered when one splits or empties.
    move(cut, { heaps }) {
      const size = heaps[cut.row] ?? 0;
      const [small = 0, large = 0] = piecesOf(size, cut);
      const kind = large > 0 ? "takeSplit" : heaps.length > 1 ? "takeFrom" : "take";
      return t(kind, { take: cut.take, size, small, large });
    },
    score: useScoreWords(),
  };
}
