import { figure, lessonFigures } from "@/kit/frame/lesson-figures";
import { Count } from "./Count";
import { Crossings } from "./Crossings";
import { Degrees } from "./Degrees";
import { Erase } from "./Erase";
import { Span } from "./Span";
import { Tally } from "./Tally";
import { Tetrahedron } from "./Tetrahedron";
import { Thirds } from "./Thirds";
import { Wilson } from "./Wilson";
import { Land, LastMatch } from "./matches";
import { notebook } from "./notebook";

export default lessonFigures("sierpinski", notebook, {
  tetrahedron: figure(Tetrahedron),
  span: figure(Span),
  count: figure(Count, { spoils: true }),
  wilson: figure(Wilson),
  tally: figure(Tally, { spoils: true }),
  degrees: figure(Degrees, { spoils: true }),
  crossings: figure(Crossings, { spoils: true }),
  thirds: figure(Thirds),
  erase: figure(Erase),
  land: figure(Land),
  match: figure(LastMatch),
});
