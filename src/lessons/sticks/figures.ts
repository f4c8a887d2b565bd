import { figure, lessonFigures } from "@/kit/frame/lesson-figures";
import { AnyHope, LastRow, Singles, SmallMatch } from "./Endgames";
import { Challenge, Puzzle } from "./Matches";
import { Replay } from "./Replay";
import { notebook } from "./notebook";

export default lessonFigures("sticks", notebook, {
  puzzle: figure(Puzzle),
  challenge: figure(Challenge),
  replay: figure(Replay, { spoils: true }),
  "last-row": figure(LastRow),
  singles: figure(Singles),
  "any-hope": figure(AnyHope),
  "small-match": figure(SmallMatch),
});
