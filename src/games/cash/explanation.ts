import type { CashRows } from "@/solver/games/cash/rules";
import { say } from "@/text/command";
import { rowsExplanation } from "../families/rows/explanation";
import { setInWords } from "../subtraction/explanation";

export default rowsExplanation<CashRows>(
  ({ set, cash: [mover, opponent] }) => [setInWords(set), say("cashRules", { mover, opponent })],
  // There is no formula to show, so the command says that it searched.
  () => [],
);
