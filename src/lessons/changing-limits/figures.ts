import { figure, lessonFigures } from "@/kit/frame/lesson-figures";
import { Change } from "./Change";
import { CappedGame, StonesGame } from "./Matches";
import { OwnCap } from "./OwnCap";
import { Rounds } from "./Rounds";
import { Shadows } from "./Shadows";
import { StonesMap } from "./StonesMap";
import { Stretch } from "./Stretch";
import { DoubleCap, LateTurn, TwoHeaps } from "./capped-exercises";
import { notebook } from "./notebook";
import { FindHandful, LastMatch } from "./stones-exercises";

export default lessonFigures("changing-limits", notebook, {
  play: figure(CappedGame),
  stretch: figure(Stretch, { spoils: true }),
  rounds: figure(Rounds),
  shadows: figure(Shadows, { spoils: true }),
  caps: figure(OwnCap, { spoils: true }),
  pair: figure(TwoHeaps),
  stones: figure(StonesGame),
  map: figure(StonesMap, { spoils: true }),
  change: figure(Change, { spoils: true }),
  "late-turn": figure(LateTurn),
  double: figure(DoubleCap),
  handful: figure(FindHandful),
  match: figure(LastMatch),
});
