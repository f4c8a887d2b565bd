import { figure, lessonFigures } from "@/kit/frame/lesson-figures";
import { Afloat } from "./Afloat";
import { Circle } from "./Circle";
import { Column } from "./Column";
import { Survivor } from "./Survivor";
import { Table } from "./Table";
import { Towers } from "./Towers";
import { FindTake, FirstMatch, LastMatch } from "./matches";
import { notebook } from "./notebook";

export default lessonFigures("josephus", notebook, {
  play: figure(FirstMatch),
  afloat: figure(Afloat),
  table: figure(Table, { spoils: true }),
  window: figure(Towers, { spoils: true }),
  circle: figure(Circle),
  column: figure(Column, { spoils: true }),
  find: figure(FindTake),
  survivor: figure(Survivor),
  match: figure(LastMatch),
});
