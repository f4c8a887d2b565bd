/** The sentences of the command, which speaks only English. */
import sentences from "@content/strings/en/cli.json";
import type { Play, Ruleset } from "@/solver/ruleset";
import { SOURCE_LOCALE } from "./locale";
import type { Phrases } from "./phrase";
import { speakerOf } from "./speaker";
import type { Speak } from "./words";

export const say = speakerOf("cli", () => sentences, SOURCE_LOCALE);

const FILES = import.meta.glob<Phrases>("/content/strings/en/{figure,games/*}.json", {
  eager: true,
  import: "default",
});

/** One of the files that a game's words may read. */
export function englishPhrases(file: string): Phrases {
  return FILES[`/content/strings/en/${file}.json`] ?? {};
}

export const english: Speak = (file) => speakerOf(file, () => englishPhrases(file), SOURCE_LOCALE);

/** Lines of text that belong together. */
export type Paragraph = readonly string[];

/** What the command says of one game in place of its words: what its `explanation.ts` exports. */
export interface Explanation<P extends object, M> {
  /** The position and the rules. */
  opening?(position: P, rules: Ruleset<P, M>): Paragraph;
  /** Why the verdict holds, where the ruleset's formula gives it. */
  working?(position: P, play: Play): Paragraph[];
  move?(move: M, before: P, rules: Ruleset<P, M>): string;
}
