import { digitFor, legalTakes } from "@/solver/families/octal/code";
import { type Cut, type OctalRows, piecesOf } from "@/solver/games/octal/rules";
import { stickWords, takeInWords } from "@/text/rows-words";
import type { Speaker } from "@/text/speaker";
import type { Speak, Words } from "@/text/words";

/** "2 from a row of 6, leaving 1 and 3". A row goes by its size, since a split renumbers the rows. */
export function cutInWords(t: Speaker<"games/octal">, { heaps }: OctalRows, cut: Cut): string {
  const size = heaps[cut.row] ?? 0;
  const [small, large] = piecesOf(size, cut);
  const values = { take: cut.take, size, small: small ?? 0, large: large ?? 0 };
  return t(large ? "cut.two" : small ? "cut.one" : "cut.none", values);
}

/** What the code says of taking `take` sticks. */
export function digitInWords(t: Speaker<"games/octal">, code: string, take: number): string {
  return t(`digit.${digitFor(code, take)}` as "digit.0", { take });
}

export default function words(speak: Speak): Words<OctalRows, Cut> {
  const t = speak("games/octal");
  const shared = speak("figure");
  return {
    ...stickWords<Cut>(shared, (cut, before) => {
      const what = takeInWords(shared, before, cut);
      const large = Number(before.heaps[cut.row]) - cut.take - cut.split;
      return cut.split === 0 ? what : t("cut.inRow", { what, small: cut.split, large });
    }),
    rule: ({ code }) =>
      code === "0.77"
        ? t("rule.kayles")
        : [
            t("rule", { code }),
            ...legalTakes(code).map((take) => digitInWords(t, code, take)),
          ].join(" "),
    ending: (_, play) => shared(`rule.stuck.${play}`),
    howMany: t("howMany"),
  };
}
