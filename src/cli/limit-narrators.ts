import { type CashRows, cash } from "@/solver/games/cash/rules";
import { type CappedRows, fibonacci } from "@/solver/games/fibonacci/rules";
import { josephus } from "@/solver/games/josephus/rules";
import type { FormulaRows } from "@/solver/families/limited-heaps";
import { maximum } from "@/solver/games/maximum/rules";
import { minimum } from "@/solver/games/minimum/rules";
import { type Cut, type OctalRows, octal, piecesOf } from "@/solver/games/octal/rules";
import type { Rows, Take } from "@/solver/rows";
import { type SubtractionRows, subtraction } from "@/solver/games/subtraction/rules";
import { longest, rowsLeft, sticksInPlay } from "@/solver/takes";
import { type TurnRows, bandBelow, turnCap } from "@/solver/games/turn-cap/rules";
import { type Handful, weighted } from "@/solver/games/weighted/rules";
import { grundyOf } from "@/solver/grundy";
import { digitFor, largestTake } from "@/solver/families/octal/code";
import { octalHeaps } from "@/solver/families/octal/values";
import type { Period } from "@/solver/period";
import type { Play, Ruleset } from "@/solver/ruleset";
import type { SubtractionSet } from "@/solver/families/subtraction/set";
import { subtractionPeriod } from "@/solver/families/subtraction/values";
import { CHECKED_FIBONACCI } from "@/solver/games/fibonacci/theorem";
import { weightOf } from "@/solver/games/weighted/theorem";
import { zeckendorf } from "@/solver/games/fibonacci/zeckendorf";
import { type Narrator, type Paragraph, boutonWorking, takeInWords } from "./narration";
import { say } from "./wording";

/** Tells how a game is played and, where its formula answers, why; elsewhere, that it is searched. */
function narrating<P extends Rows, M>(
  rules: Ruleset<P, M>,
  told: (position: P) => Paragraph,
  working: Narrator<P, M>["working"],
  move: Narrator<P, M>["move"],
): [string, Narrator<P, M>] {
  return [
    rules.id,
    {
      opening: (position) => [say("position", { heaps: position.heaps }), ...told(position)],
      working: (position, play) =>
        rules.formula?.covers(position, play) ? working(position, play) : [[say("searched")]],
      move,
    },
  ];
}

function periodInWords(period: Period | undefined): Paragraph {
  return period?.proved ? [say("periodProved", { period: period.period, from: period.from })] : [];
}

function sumWorking<P extends Rows, M>(
  rules: Ruleset<P, M>,
  periodOf?: (position: P, play: Play) => Period | undefined,
): Narrator<P, M>["working"] {
  return (position, play) => {
    const period = periodInWords(periodOf?.(position, play));
    if (play === "misere") return [[say("loneRow"), ...period]];
    if (rowsLeft(position) === 1) return [[say("byMex"), ...period]];
    const values = position.heaps.map((heap) =>
      BigInt(grundyOf(rules, { ...position, heaps: [heap] }) ?? 0),
    );
    return [
      [say("byMex"), ...period, say("valuesAsNim", { values })],
      ...boutonWorking(values, play),
    ];
  };
}

function setInWords(set: SubtractionSet): string {
  return set === "squares" ? say("squaresRules") : say("subtractionRules", { set });
}

export function codeInWords({ code }: OctalRows): Paragraph {
  const takes = Array.from({ length: largestTake(code) }, (_, index) => index + 1);
  const digits = takes.flatMap((take) => {
    const remains = `octalRemains${digitFor(code, take)}` as const;
    return say.has(remains) ? { take, remains: say(remains) } : [];
  });
  return [say("octalRules", { code }), ...digits.map((digit) => `  ${say("octalDigit", digit)}`)];
}

export function cutInWords(cut: Cut, _: OctalRows, before: OctalRows): string {
  const [small, large] = piecesOf(before.heaps[cut.row] ?? 0, cut);
  const taken = { take: cut.take, row: cut.row + 1 };
  if (small === undefined) return say("cutAll", taken);
  if (large === undefined) return say("cutEnd", { ...taken, heap: small });
  return say("cut", { ...taken, small, large });
}

function lastStickAside(heap: number, play: Play): Paragraph {
  return play === "misere" ? [say("lastStickAside", { heap })] : [];
}

function zeckendorfWorking(position: CappedRows, play: Play): Paragraph[] {
  if (rowsLeft(position) > 1)
    return [[say("twoHeapTheorem", { most: CHECKED_FIBONACCI.twoHeaps })]];
  const heap = sticksInPlay(position, play);
  const terms = zeckendorf(heap);
  const [term] = terms;
  if (term === undefined) return [];
  return [
    [
      ...lastStickAside(heap, play),
      say("zeckendorf", { heap, terms: terms.join(" + ") }),
      say(term <= position.cap ? "smallestInReach" : "smallestOutOfReach", { term }),
    ],
  ];
}

function bandWorking(position: TurnRows, play: Play): Paragraph[] {
  const heap = sticksInPlay(position, play);
  const band = bandBelow(position.limit, position.turn, heap);
  if (band === undefined) return [];
  const place = say(heap <= band.most ? "inBand" : "pastBand", { heap, ...band });
  return [[...lastStickAside(heap, play), place]];
}

export const LIMIT_NARRATORS: Readonly<Record<string, Narrator<object, unknown>>> =
  Object.fromEntries<Narrator<object, unknown>>([
    narrating<SubtractionRows, Take>(
      subtraction,
      ({ set }) => [setInWords(set)],
      sumWorking(subtraction, ({ set }, play) =>
        set === "squares" ? undefined : subtractionPeriod(set, play === "normal" ? "grundy" : play),
      ),
      takeInWords,
    ),
    narrating<OctalRows, Cut>(
      octal,
      codeInWords,
      sumWorking(octal, (position) => octalHeaps(position.code, longest(position)).period),
      cutInWords,
    ),
    narrating<CashRows, Take>(
      cash,
      ({ set, cash: [mover, opponent] }) => [
        setInWords(set),
        say("cashRules", { mover, opponent }),
      ],
      () => [],
      takeInWords,
    ),
    narrating<CappedRows, Take>(
      fibonacci,
      ({ cap }) => [say("fibonacciRules", { cap })],
      zeckendorfWorking,
      takeInWords,
    ),
    narrating<FormulaRows, Take>(
      maximum,
      ({ limit }) => [say("maximumRules", { limit })],
      sumWorking(maximum),
      takeInWords,
    ),
    narrating<FormulaRows, Take>(
      minimum,
      ({ limit }) => [say("minimumRules", { limit })],
      sumWorking(minimum),
      takeInWords,
    ),
    narrating<TurnRows, Take>(
      turnCap,
      ({ limit, turn }) => [say("turnCapRules", { limit, turn })],
      bandWorking,
      takeInWords,
    ),
    narrating<Rows, Handful>(
      weighted,
      ({ heaps: [heavy = 0, light = 0] }) => [say("weightedRules", { heavy, light })],
      ({ heaps: [heavy = 0, light = 0] }) => [
        [say("weightedFamilies", { weight: weightOf(heavy, light) })],
      ],
      (handful, { heaps }) => say("handful", { ...handful, heaps }),
    ),
    narrating<Rows, Take>(
      josephus,
      ({ heaps: [x = 0, y = 0] }) => [say("josephusRules", { x, y })],
      ({ heaps: [x = 0, y = 0] }) => [
        [say("josephusPower", { double: 2n * BigInt(y), m: x - y + 1 })],
      ],
      takeInWords,
    ),
  ]);
