import type { FormulaRows } from "@/solver/families/limited-heaps";
import { minimum } from "@/solver/games/minimum/rules";
import { say } from "@/text/command";
import { rowsExplanation, sumWorking } from "../families/rows/explanation";

export default rowsExplanation<FormulaRows>(
  ({ limit }) => say("minimumRules", { limit }),
  sumWorking(minimum),
);
