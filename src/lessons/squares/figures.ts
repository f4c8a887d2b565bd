import { figure, lessonFigures } from "@/kit/frame/lesson-figures";
import { Coefficient } from "./Coefficient";
import { Digits } from "./Digits";
import { FirstGame } from "./FirstGame";
import { Growth } from "./Growth";
import { Halving } from "./Halving";
import { Multiply } from "./Multiply";
import { Race } from "./Race";
import { Shadows } from "./Shadows";
import { Values } from "./Values";
import { LastMatch, OneHeap, TwoHeaps } from "./exercises";
import { notebook } from "./notebook";

export default lessonFigures("squares", notebook, {
  play: figure(FirstGame),
  shadows: figure(Shadows),
  plot: figure(Values, { spoils: true }),
  growth: figure(Growth, { spoils: true }),
  digits: figure(Digits, { spoils: true }),
  multiply: figure(Multiply, { spoils: true }),
  halving: figure(Halving, { spoils: true }),
  race: figure(Race),
  "find-move": figure(OneHeap),
  coefficient: figure(Coefficient, { spoils: true }),
  "two-heaps": figure(TwoHeaps),
  match: figure(LastMatch),
});
