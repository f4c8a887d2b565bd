import type { Rows } from "../rows";
import type { Whole } from "../input/fields";
import { type Question, readPosition } from "../input/query";
import { Refusal } from "../refusal";
import type { Play } from "../ruleset";
import { ownMove } from "./own-move";
import { ownTake } from "./own-take";

export type AnyRules = Question["rules"];

/** A game as a notebook holds it: plain text, which a worker can be sent. */
export interface Subject {
  /** The id of a ruleset of the book, or of one of `OWN_RULESETS`. */
  readonly game: string;
  /** A blank field is left to the ruleset's default. */
  readonly fields: Readonly<Record<string, string>>;
  readonly play: Play;
}

/** A subject once it is read. */
export interface ParsedGame extends Question {
  /** The fields that were not blank. */
  readonly given: Readonly<Record<string, string>>;
}

export const OWN_RULESETS: readonly AnyRules[] = [ownTake, ownMove];

export function ownRules(game: string): AnyRules | undefined {
  return OWN_RULESETS.find(({ id }) => id === game);
}

/** Throws a `Refusal` that names the field at fault. */
export function parseGame(rules: AnyRules, { fields, play }: Subject): ParsedGame {
  const defaults = rules.defaults ?? {};
  const given = Object.fromEntries(
    Object.entries(fields).filter(([name, text]) => text.trim() !== "" || !(name in defaults)),
  );
  const position = readPosition(rules, given);
  return { rules, position, play: rules.scoredGame ? "normal" : play, given };
}

const LETTERS = ["a", "b", "c", "d", "e", "f", "g", "h"];

/** What formulas and pictures call the heaps. Throws a `Refusal` if they cannot all be named. */
export function heapNames({ position }: Pick<ParsedGame, "position">): string[] {
  const count = (position as Partial<Rows<Whole>>).heaps?.length;
  if (count === undefined) throw new Refusal("noHeaps");
  if (count > LETTERS.length) throw new Refusal("tooManyHeaps", { count, most: LETTERS.length });
  return count === 1 ? ["n"] : LETTERS.slice(0, count);
}
