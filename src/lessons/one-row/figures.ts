import { figure, lessonFigures } from "@/kit/frame/lesson-figures";
import { AnyRow } from "./AnyRow";
import { ChooseLimit } from "./ChooseLimit";
import { Colour } from "./Colour";
import { Counting } from "./Counting";
import { Endings } from "./Endings";
import { FirstGame } from "./FirstGame";
import { Fold } from "./Fold";
import { GameMap } from "./GameMap";
import { OddEven } from "./OddEven";
import { Replies } from "./Replies";
import { SixSticks } from "./SixSticks";
import { Watch } from "./Watch";
import { FindOpening, LastMatch, SevenSticks } from "./exercises";
import { notebook } from "./notebook";

export default lessonFigures("one-row", notebook, {
  play: figure(FirstGame, { reads: ["P", "n"] }),
  six: figure(SixSticks),
  watch: figure(Watch),
  colour: figure(Colour),
  fold: figure(Fold, { spoils: true }),
  replies: figure(Replies, { spoils: true }),
  any: figure(AnyRow, { reads: ["P", "n"], spoils: true }),
  map: figure(GameMap, { reads: ["P", "n"], spoils: true }),
  "odd-even": figure(OddEven, { spoils: true }),
  seven: figure(SevenSticks),
  endings: figure(Endings, { reads: ["n"], spoils: true }),
  counting: figure(Counting),
  "find-move": figure(FindOpening),
  "choose-limit": figure(ChooseLimit),
  match: figure(LastMatch),
});
