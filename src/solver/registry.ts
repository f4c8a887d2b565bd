import { cash } from "./games/cash/rules";
import { fibonacci } from "./games/fibonacci/rules";
import { josephus } from "./games/josephus/rules";
import { maximum } from "./games/maximum/rules";
import { minimum } from "./games/minimum/rules";
import { nimCounting } from "./games/nim/rules";
import { octal } from "./games/octal/rules";
import { oneRowCounting } from "./games/one-row/rules";
import { subtraction } from "./games/subtraction/rules";
import { turnCap } from "./games/turn-cap/rules";
import { weighted } from "./games/weighted/rules";
import { moore } from "./games/moore/rules";
import { slow } from "./games/slow/rules";
import { wythoffCounting } from "./games/wythoff/rules";
import { pass } from "./games/pass/rules";
import { sharing } from "./games/sharing/rules";
import { surfaces } from "./games/surfaces/rules";
import { scoringNim } from "./games/scoring-nim/rules";
import { scoringOctal } from "./games/scoring-octal/rules";
import { circular } from "./games/circular/rules";
import { shrinkingCircular } from "./games/shrinking-circular/rules";
import { graph } from "./games/graph/rules";
import { deleteNim } from "./games/delete/rules";
import { variantDelete } from "./games/variant-delete/rules";
import { allButOneDelete } from "./games/all-but-one-delete/rules";
import { halfDelete } from "./games/half-delete/rules";
import { noMoreThanHalfDelete } from "./games/no-more-than-half-delete/rules";
import { singleDelete } from "./games/single-delete/rules";
import { building } from "./games/building/rules";
import { inBigints } from "./input/fields";
import type { Ruleset } from "./ruleset";

/** Every game that `solve` answers for. A figure imports its own ruleset instead. */
export const RULESETS: readonly Ruleset<object, unknown>[] = [
  nimCounting(inBigints),
  oneRowCounting(inBigints),
  subtraction,
  octal,
  cash,
  fibonacci,
  maximum,
  minimum,
  turnCap,
  weighted,
  josephus,
  wythoffCounting(inBigints),
  moore,
  slow,
  circular,
  shrinkingCircular,
  graph,
  sharing,
  pass,
  building,
  deleteNim,
  variantDelete,
  allButOneDelete,
  halfDelete,
  noMoreThanHalfDelete,
  singleDelete,
  surfaces,
  scoringNim,
  scoringOctal,
];
