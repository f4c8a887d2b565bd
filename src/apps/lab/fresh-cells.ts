import { type Cell, type CellOf, MOST } from "@/state/lab/cells";
import { OWN_RULESETS } from "@/solver/lab/own-games";
import { NAMED_GAMES } from "@/solver/named-games";
import type { Locale } from "@/text/locale";
import { gameName } from "./game-name";
import type { LabData } from "./lab-data";

export const KINDS = ["game", "picture", "guess", "table", "play", "note"] as const;

/** A game at its opening position, with its lists spaced as a person would type them. */
function gameCell(game: string, example: Readonly<Record<string, string>>): CellOf<"game"> {
  const fields = Object.entries(example).map(([name, text]): [string, string] => {
    const spaced = text.replace(/,(?=\S)/g, ", ");
    return [name, spaced.length <= MOST.field ? spaced : text];
  });
  return { kind: "game", game, fields: Object.fromEntries(fields), play: "normal" };
}

/** A game of the book at its opening position. A name, such as Kayles, opens the game that it names. */
export function openingCell(
  games: LabData["games"],
  name: string,
  given: Readonly<Record<string, string>> = {},
): CellOf<"game"> {
  const { game = name, fields } = NAMED_GAMES[name] ?? {};
  return gameCell(game, { ...games[game], ...fields, ...given });
}

/** Every title and note that a notebook may have been given, as opposed to those that a reader wrote. */
export function stockWords(
  { games, starters }: Pick<LabData, "games" | "starters">,
  locale: Locale,
): string[] {
  return [
    ...Object.keys({ ...games, ...NAMED_GAMES }).map((game) => gameName(locale, game)),
    ...Object.values(starters).flatMap(({ title, cells }) => [
      title,
      ...cells.flatMap((cell) => (cell.kind === "note" ? cell.text : [])),
    ]),
  ];
}

/** Each kind of cell as it is first added. */
export const FRESH: Readonly<Record<(typeof KINDS)[number], Cell>> = {
  game: gameCell(OWN_RULESETS[0]?.id ?? "", { rule: "t <= 3", heaps: "21" }),
  picture: { kind: "picture", shows: "outcome" },
  guess: { kind: "guess", about: "outcome", formula: "" },
  table: { kind: "table", where: "", lists: "all" },
  play: { kind: "play", games: 1 },
  note: { kind: "note", text: "" },
};
