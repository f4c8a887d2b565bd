import { figure, lessonFigures } from "@/kit/frame/lesson-figures";
import { Cases } from "./Cases";
import { LessOne } from "./LessOne";
import { Scanner } from "./Scanner";
import { FindFour, FirstMatch, FiveHeaps, LastMatch, Repair, ThreeHeaps } from "./matches";
import { notebook } from "./notebook";

export default lessonFigures("single-delete", notebook, {
  play: figure(FirstMatch),
  three: figure(ThreeHeaps),
  borrow: figure(LessOne),
  scanner: figure(Scanner, { spoils: true }),
  repair: figure(Repair, { spoils: true }),
  cases: figure(Cases, { spoils: true }),
  five: figure(FiveHeaps),
  find: figure(FindFour),
  match: figure(LastMatch),
});
