import fc from "fast-check";
import { expect, test } from "vitest";
import { MOST_SPARE, type Source, filesFor } from "@/build/grouping";
import { type Manifest, withAllTheyLoad } from "@/build/manifest";
import { type Sheet, inCascadeOrder } from "@/build/sheets";

function closure(roots: Iterable<string>, next: (id: string) => readonly string[]): Set<string> {
  const reached = new Set(roots);
  for (const id of reached) for (const other of next(id)) reached.add(other);
  return reached;
}

test("small pieces share a file, and a large one goes only to its users", () => {
  const piece = (bytes: number): Source => ({ bytes, imports: [], exclusive: false });
  const sources = new Map(Object.entries({ a: piece(100), b: piece(100), plot: piece(9_000) }));
  const needs = [["a"], ["a", "b"], ["b"], ["a", "b", "plot"]].map((ids) => new Set(ids));
  expect(filesFor(sources, needs).map((ids) => ids.sort())).toEqual(
    expect.arrayContaining([["a", "b"], ["plot"]]),
  );
});

test("nobody is sent much that they do not need, and no files import each other", () => {
  const module = fc.record({
    bytes: fc.nat(2_500),
    exclusive: fc.nat(5).map((roll) => roll === 0),
    picks: fc.array(fc.nat(), { maxLength: 2 }),
  });
  const users = fc.array(fc.array(fc.nat(), { maxLength: 5 }), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(fc.array(module, { minLength: 1, maxLength: 16 }), users, (modules, picked) => {
      const sources = new Map(
        modules.map(({ picks, ...rest }, index) => [
          String(index),
          { ...rest, imports: index === 0 ? [] : picks.map((pick) => String(pick % index)) },
        ]),
      );
      const importsOf = (id: string) => sources.get(id)!.imports;
      const needs = picked.map((picks) =>
        closure(
          picks.map((pick) => String(pick % modules.length)),
          importsOf,
        ),
      );
      const files = filesFor(sources, needs);
      const fileOf = (id: string) => files.find((file) => file.includes(id))!;
      const sentWith = (ids: Iterable<string>) =>
        closure(ids, (id) => [...fileOf(id), ...importsOf(id)]);
      for (const needed of needs) {
        const spare = [...sentWith(needed)]
          .filter((id) => !needed.has(id))
          .map((id) => sources.get(id)!);
        expect(spare.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThanOrEqual(MOST_SPARE);
        expect(spare.filter(({ exclusive }) => exclusive)).toEqual([]);
      }
      for (const file of files) {
        const outside = file.flatMap(importsOf).filter((id) => !file.includes(id));
        expect(sentWith(outside)).not.toContain(file[0]);
      }
    }),
  );
});

test("a sheet follows those of the layers below it, and of the components that it wraps", () => {
  const imports = new Map([
    ["src/games/x/Board.tsx", ["src/games/x/Board.module.css"]],
    ["src/kit/Bars.tsx", ["src/kit/Bars.module.css", "src/kit/Plot.tsx"]],
    ["src/kit/Plot.tsx", ["src/kit/Plot.module.css"]],
    ["src/apps/a/App.tsx", ["src/apps/a/App.module.css"]],
  ]);
  const sheets = new Map(
    [...imports.values()].map(([source]): [string, Sheet] => [
      source,
      { source, css: "", classes: [] },
    ]),
  );
  expect(inCascadeOrder(sheets, imports).map(({ source }) => source)).toEqual([
    "src/kit/Plot.module.css",
    "src/kit/Bars.module.css",
    "src/games/x/Board.module.css",
    "src/apps/a/App.module.css",
  ]);
});

test("a page's files take in its workers and its own games, and no other game", () => {
  const nothing = { imports: [], lazy: [], assets: [], sheets: [] };
  const lazy = (name: string) => [
    { file: `${name}-1`, subject: "games/nim" },
    { file: `${name}-2`, subject: "games/cash" },
  ];
  const manifest: Manifest = {
    page: { ...nothing, imports: ["kit"], lazy: [...lazy("board"), { file: "share" }] },
    kit: { ...nothing, assets: ["worker"] },
    worker: { ...nothing, lazy: lazy("rules") },
  };
  expect(withAllTheyLoad(["page"], new Set(["games/nim"]), manifest).sort()).toEqual([
    "board-1",
    "kit",
    "page",
    "rules-1",
    "share",
    "worker",
  ]);
});
