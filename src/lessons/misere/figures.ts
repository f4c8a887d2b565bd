import { figure, lessonFigures } from "@/kit/frame/lesson-figures";
import { Advice } from "./Advice";
import { Card } from "./Card";
import { EndingsMap } from "./EndingsMap";
import { Find, Mend, OneMove, WholeGame } from "./Exercises";
import { FaceDown } from "./FaceDown";
import { LastMatch } from "./LastMatch";
import { Run } from "./Run";
import { Trap } from "./Trap";
import { notebook } from "./notebook";

export default lessonFigures("misere", notebook, {
  "one-move": figure(OneMove),
  advice: figure(Advice),
  map: figure(EndingsMap, { spoils: true }),
  mend: figure(Mend),
  run: figure(Run, { spoils: true }),
  "face-down": figure(FaceDown),
  find: figure(Find),
  trap: figure(Trap),
  "whole-game": figure(WholeGame),
  "last-match": figure(LastMatch),
  card: figure(Card, { spoils: true }),
});
