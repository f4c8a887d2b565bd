import { figure, lessonFigures } from "@/kit/frame/lesson-figures";
import { FindSlide, FindStep, LastMatch } from "./exercises";
import { PlayDollar, PlayNimble, PlayNorthcott, PlayStairs, Retreat } from "./matches";
import { notebook } from "./notebook";

export default lessonFigures("disguises", notebook, {
  nimble: figure(PlayNimble),
  northcott: figure(PlayNorthcott),
  retreat: figure(Retreat),
  stairs: figure(PlayStairs),
  "find-step": figure(FindStep),
  dollar: figure(PlayDollar),
  match: figure(LastMatch),
  "find-slide": figure(FindSlide),
});
