import { figure, lessonFigures } from "@/kit/frame/lesson-figures";
import { Bar } from "./Bar";
import { Clock } from "./Clock";
import { FindFour, FindHalf, FirstMatch, FiveHeaps, HalfMatch, LastMatch, Parity } from "./matches";
import { notebook } from "./notebook";

export default lessonFigures("delete-many", notebook, {
  play: figure(FirstMatch),
  clock: figure(Clock, { spoils: true }),
  parity: figure(Parity, { spoils: true }),
  five: figure(FiveHeaps, { spoils: true }),
  half: figure(HalfMatch),
  bar: figure(Bar, { spoils: true }),
  four: figure(FindFour),
  find: figure(FindHalf),
  match: figure(LastMatch),
});
