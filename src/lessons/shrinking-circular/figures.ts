import { figure, lessonFigures } from "@/kit/frame/lesson-figures";
import { Eight } from "./Eight";
import { Families } from "./Families";
import { FindEight, FindFive, FindFour, FiveHeaps, Hole, LastMatch, Trap } from "./matches";
import { notebook } from "./notebook";
import { Pairs } from "./Pairs";
import { Twins } from "./Twins";

export default lessonFigures("shrinking-circular", notebook, {
  play: figure(FiveHeaps),
  twins: figure(Twins),
  pairs: figure(Pairs, { spoils: true }),
  trap: figure(Trap),
  hole: figure(Hole),
  families: figure(Families, { spoils: true }),
  eight: figure(Eight, { spoils: true }),
  "find-four": figure(FindFour),
  "find-five": figure(FindFive),
  "find-eight": figure(FindEight),
  match: figure(LastMatch),
});
