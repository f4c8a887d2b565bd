import names from "@content/game-names.json";

/** Another game, with some of its fields fixed. */
export interface NamedGame {
  readonly game: string;
  readonly fields: Readonly<Record<string, string>>;
  /** The position that it opens with, where the other game's would not do. */
  readonly example?: Readonly<Record<string, string>>;
  /** The lesson that its page links to, where that is not the other game's. */
  readonly lesson?: string;
}

export const NAMED_GAMES: Readonly<Partial<Record<string, NamedGame>>> = names;
