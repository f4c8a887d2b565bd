import { expect, test } from "vitest";
import starters from "@content/lab/en.json";
import { stockWords } from "@/apps/lab/fresh-cells";
import { gameInBrief, knownAs } from "@/apps/lab/game-name";
import { openingSlice } from "@/apps/lab/picture/opening-slice";
import { unmappedSketches } from "@/site/lab-sketches";
import type { Cell, CellOf } from "@/state/lab/cells";
import { edit, notebookOf, startEditing } from "@/state/lab/editing";
import { readNotebook } from "@/state/lab/format";
import { heapNames, parseGame } from "@/solver/lab/subject";
import { survey } from "@/solver/lab/survey";
import { loadRuleset } from "@/solver/load-ruleset";

function game(id: string, fields: Record<string, string>): CellOf<"game"> {
  return { kind: "game", game: id, fields, play: "normal" };
}

test("a game with another number of heaps resets the sizes of its own cells, in one step", () => {
  const guess: Cell = { kind: "guess", about: "outcome", formula: "n = 0", to: 200 };
  const picture: Cell = { kind: "picture", shows: "grundy", to: 41, fold: 7 };
  const one = game("nim", { heaps: "7" });
  const cells = [one, picture, guess, one, guess];
  const start = startEditing({ title: "", cells });
  const to = (cell: Cell) => edit(start, { type: "change", key: 0, cell });

  const chomp = game("chomp", { heaps: "6, 6" });
  expect(notebookOf(to(chomp).draft).cells).toEqual([
    chomp,
    { kind: "picture", shows: "grundy" },
    { ...guess, to: undefined },
    one,
    guess,
  ]);
  expect(edit(to(chomp), { type: "undo" }).draft).toBe(start.draft);
  expect(notebookOf(to(game("serial", { heaps: "9" })).draft).cells.slice(1)).toEqual(
    cells.slice(1),
  );
});

test("a starter's notes and title go with their game, and the reader's notes stay", () => {
  const primes = readNotebook(starters.primes);
  const stock = stockWords({ games: {}, starters: { primes } }, "en");
  const mine: Cell = { kind: "note", text: "My own idea." };
  const start = startEditing({ ...primes, cells: primes.cells.toSpliced(2, 0, mine) });
  const swap = (key: number) =>
    edit(start, {
      type: "change",
      key,
      cell: game("nim", { heaps: "7" }),
      swap: { stock, name: "Nim" },
    });
  const words = ({ draft }: typeof start): string[] => [
    draft.title,
    ...draft.slots.flatMap(({ cell }) => (cell.kind === "note" ? cell.text : [])),
  ];

  expect(words(swap(1))).toEqual(["Nim", mine.text, "Now forbid taking 1, and nothing else."]);
  expect(words(swap(7))).toEqual(words(start).slice(0, -1));
  expect(edit(swap(1), { type: "undo" }).draft).toBe(start.draft);
});

// In Grundy's game the losing heaps after 26 are 50, 53 and 270.
test.each([
  [game("unequal-split", { heaps: "7" }), 41, 50],
  [game("unequal-split", { heaps: "7" }), 200, 270],
  [game("own-split", { heaps: "7", rule: "t = 0 and a != b" }), 100, 270],
  [game("own-take", { heaps: "7", rule: "t = 1 or prime(t)" }), 41, undefined],
])("a pattern that is only seen is tried past the picture: %j", async (subject, to, heap) => {
  const { period, failsAt } = survey(
    parseGame(await loadRuleset(subject.game), subject),
    "outcome",
    to,
  );
  expect([period?.proved, failsAt]).toEqual([false, heap]);
});

test.each([
  [game("chomp", { heaps: "6,6,6,6" }), [0, 0]],
  [game("coins", { heaps: "3,4,6,10", flips: "2" }), [6, 7]],
  [game("staircase", { heaps: "2,3,4,9" }), [4, 7]],
])("a picture opens on a slice that has positions: %j", async (subject, slice) => {
  const parsed = parseGame(await loadRuleset(subject.game), subject);
  const { worths } = survey(parsed, "outcome", 7);
  const sheet = { names: heapNames(parsed), quantity: "outcome" as const, to: 7, worths };
  expect(openingSlice(sheet, subject.fields.heaps.split(",").map(Number))).toEqual(slice);
});

test("a game goes by its own name, or else by its settings", () => {
  const octal = (code: string) => game("octal", { heaps: "11", code });
  expect([octal("4.(3)"), octal("0.127")].map(knownAs)).toEqual(["lasker", "octal"]);
  expect(gameInBrief("en", octal("4.(3)"))).toBe("Lasker’s Nim");
  expect(gameInBrief("en", octal("0.127"))).toBe("0.127 · Kayles and octal games");
});

test("the shelf is given a sketch of the games that make no map, and of no others", async () => {
  const sketches = await unmappedSketches();
  expect(sketches.hackenbush).toContain("<path");
  expect(sketches.coins).toContain("<path");
  expect(sketches).not.toHaveProperty("subtraction");
});
