import { digitFor, legalTakes } from "@/solver/families/octal/code";
import { octalHeaps } from "@/solver/families/octal/values";
import { type Cut, type OctalRows, octal, piecesOf } from "@/solver/games/octal/rules";
import { longest } from "@/solver/takes";
import { type Explanation, type Paragraph, say } from "@/text/command";
import { sumWorking } from "../families/rows/explanation";

export function opening({ heaps, code }: OctalRows): Paragraph {
  const digits = legalTakes(code).map((take) => {
    const remains = say(`octalRemains${digitFor(code, take)}` as "octalRemains1");
    return `  ${say("octalDigit", { take, remains })}`;
  });
  return [say("position", { heaps }), say("octalRules", { code }), ...digits];
}

export function move(cut: Cut, before: OctalRows): string {
  const [small, large] = piecesOf(before.heaps[cut.row] ?? 0, cut);
  const taken = { take: cut.take, row: cut.row + 1 };
  if (small === undefined) return say("cutAll", taken);
  if (large === undefined) return say("cutEnd", { ...taken, heap: small });
  return say("cut", { ...taken, small, large });
}

export default {
  opening,
  working: sumWorking(octal, (position) => octalHeaps(position.code, longest(position)).period),
  move,
} satisfies Explanation<OctalRows, Cut>;
