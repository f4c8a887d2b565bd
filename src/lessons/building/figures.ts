import { figure, lessonFigures } from "@/kit/frame/lesson-figures";
import { Counter } from "./Counter";
import { LastMatch, LastTwo, Spoil } from "./exercises";
import { Limits } from "./Limits";
import { Opening, Ripple } from "./matches";
import { notebook } from "./notebook";
import { OpeningMap } from "./OpeningMap";
import { Splits } from "./Splits";

export default lessonFigures("building", notebook, {
  play: figure(Opening),
  counter: figure(Counter),
  ripple: figure(Ripple, { reads: ["n", "stacks"] }),
  splits: figure(Splits, { spoils: true }),
  limits: figure(Limits, { spoils: true }),
  map: figure(OpeningMap, { spoils: true }),
  "last-two": figure(LastTwo),
  spoil: figure(Spoil),
  match: figure(LastMatch),
});
