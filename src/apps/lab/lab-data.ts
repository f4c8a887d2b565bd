import { createContext } from "react";
import type { LabNotebook } from "@/state/lab/cells";

/** What the build hands to the Lab, so that it loads no ruleset until one is used. */
export interface LabData {
  /** The games of the book, each with the fields of its opening position. */
  readonly games: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** The first is the one in the static HTML. */
  readonly starters: Readonly<Record<string, LabNotebook>>;
  /** As SVG, for the games whose smallest positions make no map. */
  readonly sketches: Readonly<Record<string, string>>;
  /** The results that the first starter needs, by `answerKey`. */
  readonly answers: Readonly<Record<string, unknown>>;
}

export const LabDataContext = createContext<LabData>({
  games: {},
  starters: {},
  sketches: {},
  answers: {},
});
