import type { Rows } from "@/solver/rows";
import { say } from "@/text/command";
import { rowsExplanation } from "../families/rows/explanation";

export default rowsExplanation<Rows>(
  ({ heaps: [x = 0, y = 0] }) => say("josephusRules", { x, y }),
  ({ heaps: [x = 0, y = 0] }) => [[say("josephusPower", { double: 2n * BigInt(y), m: x - y + 1 })]],
);
