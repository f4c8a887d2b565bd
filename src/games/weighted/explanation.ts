import type { Handful } from "@/solver/games/weighted/rules";
import { weightOf } from "@/solver/games/weighted/theorem";
import type { Rows } from "@/solver/rows";
import { type Explanation, say } from "@/text/command";

export default {
  opening: ({ heaps, heaps: [heavy = 0, light = 0] }) => [
    say("position", { heaps }),
    say("weightedRules", { heavy, light }),
  ],
  working: ({ heaps: [heavy = 0, light = 0] }) => [
    [say("weightedFamilies", { weight: weightOf(heavy, light) })],
  ],
  move: (hand, before, rules) =>
    say("handful", { ...hand, heaps: rules.apply(before, hand).heaps }),
} satisfies Explanation<Rows, Handful>;
