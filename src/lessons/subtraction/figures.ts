import { figure, lessonFigures } from "@/kit/frame/lesson-figures";
import { Families } from "./Families";
import { FalsePatterns } from "./FalsePatterns";
import { FirstGame } from "./FirstGame";
import { HugeHeap } from "./HugeHeap";
import { NamePeriod } from "./NamePeriod";
import { NextValue } from "./NextValue";
import { SlidingWindow } from "./SlidingWindow";
import { FindOpening, FourSticks, LastMatch } from "./exercises";
import { notebook } from "./notebook";

export default lessonFigures("subtraction", notebook, {
  play: figure(FirstGame),
  values: figure(NextValue, { spoils: true }),
  window: figure(SlidingWindow, { spoils: true }),
  guess: figure(FalsePatterns, { spoils: true }),
  four: figure(FourSticks),
  huge: figure(HugeHeap, { spoils: true }),
  families: figure(Families, { reads: ["L"], spoils: true }),
  "name-period": figure(NamePeriod, { spoils: true }),
  "find-move": figure(FindOpening),
  match: figure(LastMatch),
});
