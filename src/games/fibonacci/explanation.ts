import type { CappedRows } from "@/solver/games/fibonacci/rules";
import { CHECKED_FIBONACCI } from "@/solver/games/fibonacci/theorem";
import { zeckendorf } from "@/solver/games/fibonacci/zeckendorf";
import type { Play } from "@/solver/ruleset";
import { rowsLeft, sticksInPlay } from "@/solver/takes";
import { type Paragraph, say } from "@/text/command";
import { lastStickAside, rowsExplanation } from "../families/rows/explanation";

function working(position: CappedRows, play: Play): Paragraph[] {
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

export default rowsExplanation(({ cap }) => say("fibonacciRules", { cap }), working);
