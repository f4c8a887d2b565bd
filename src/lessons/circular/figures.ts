import { figure, lessonFigures } from "@/kit/frame/lesson-figures";
import { Atlas } from "./Atlas";
import { FindFive, FindFour, LastMatch, Level, Repair } from "./exercises";
import { Beads, FourHeaps, Mirror, Tip } from "./matches";
import { notebook } from "./notebook";
import { Search } from "./Search";

export default lessonFigures("circular", notebook, {
  play: figure(FourHeaps),
  level: figure(Level),
  mirror: figure(Mirror, { spoils: true }),
  tip: figure(Tip, { spoils: true }),
  repair: figure(Repair, { spoils: true }),
  beads: figure(Beads, { spoils: true }),
  atlas: figure(Atlas, { spoils: true }),
  search: figure(Search, { spoils: true }),
  "find-four": figure(FindFour),
  "find-five": figure(FindFive),
  match: figure(LastMatch),
});
