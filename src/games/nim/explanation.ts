import type { Rows } from "@/solver/rows";
import { say } from "@/text/command";
import { boutonWorking, rowsExplanation } from "../families/rows/explanation";

export default rowsExplanation<Rows<bigint>>(
  () => say("nimRules"),
  ({ heaps }, play) => boutonWorking(heaps, play),
);
