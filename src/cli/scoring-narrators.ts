import type { Cut } from "@/solver/games/octal/rules";
import type { Take } from "@/solver/rows";
import type { BonusRows } from "@/solver/games/scoring-nim/rules";
import type { PointRows } from "@/solver/games/scoring-octal/rules";
import { codeInWords, cutInWords } from "./limit-narrators";
import { type Narrator, takeInWords } from "./narration";
import { say } from "./wording";

const scoringNim: Narrator<BonusRows, Take> = {
  opening: ({ heaps, bonus }) => [say("position", { heaps }), say("scoringNimRules", { bonus })],
  working: () => [],
  move: takeInWords,
};

const scoringOctal: Narrator<PointRows, Cut> = {
  opening: (position) => [
    say("position", { heaps: position.heaps }),
    ...codeInWords(position),
    say("pointsRules", { points: position.points }),
  ],
  working: () => [],
  move: cutInWords,
};

export const SCORING_NARRATORS: Readonly<Record<string, Narrator<object, unknown>>> = {
  "scoring-nim": scoringNim,
  "scoring-octal": scoringOctal,
};
