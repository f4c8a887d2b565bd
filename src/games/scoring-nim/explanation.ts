import type { BonusRows } from "@/solver/games/scoring-nim/rules";
import { say } from "@/text/command";
import { rowsExplanation } from "../families/rows/explanation";

export default rowsExplanation<BonusRows>(({ bonus }) => say("scoringNimRules", { bonus }));
