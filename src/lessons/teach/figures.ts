import { figure, lessonFigures } from "@/kit/frame/lesson-figures";
import { Cure } from "./Cure";
import { notebook } from "./notebook";
import { CURES } from "./positions";

export default lessonFigures(
  "teach",
  notebook,
  Object.fromEntries(Object.keys(CURES).map((id) => [id, figure(Cure)])),
);
