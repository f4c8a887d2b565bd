import { figure, lessonFigures } from "@/kit/frame/lesson-figures";
import { Carry } from "./Carry";
import { Reach } from "./Reach";
import { Splits } from "./Splits";
import { Twins } from "./Twins";
import { ValueMap } from "./ValueMap";
import { FindSplit, FirstMatch, LastMatch, NewRule } from "./matches";
import { notebook } from "./notebook";

export default lessonFigures("delete", notebook, {
  play: figure(FirstMatch),
  splits: figure(Splits, { spoils: true }),
  discard: figure(NewRule),
  twins: figure(Twins),
  map: figure(ValueMap, { spoils: true }),
  carry: figure(Carry, { spoils: true }),
  find: figure(FindSplit),
  reach: figure(Reach),
  match: figure(LastMatch),
});
