import { figure, lessonFigures } from "@/kit/frame/lesson-figures";
import { Draw } from "./Draw";
import { FindOnAny, FindOnPaw, LastMatch } from "./exercises";
import { Gallery } from "./Gallery";
import { Opening, Stars } from "./matches";
import { notebook } from "./notebook";
import { PathTable } from "./PathTable";

export default lessonFigures("graph", notebook, {
  play: figure(Opening),
  stars: figure(Stars),
  gallery: figure(Gallery, { spoils: true }),
  path: figure(PathTable, { spoils: true }),
  draw: figure(Draw, { spoils: true }),
  "find-paw": figure(FindOnPaw),
  "find-any": figure(FindOnAny),
  match: figure(LastMatch),
});
