import type { FormulaRows } from "@/solver/families/limited-heaps";
import { maximum } from "@/solver/games/maximum/rules";
import { say } from "@/text/command";
import { rowsExplanation, sumWorking } from "../families/rows/explanation";

export default rowsExplanation<FormulaRows>(
  ({ limit }) => say("maximumRules", { limit }),
  sumWorking(maximum),
);
