import path from "node:path";
import { Linter } from "eslint";
import typescript from "typescript-eslint";
import { expect, test } from "vitest";
import { importDirection } from "../../scripts/import-direction.js";
import { ROOT } from "../../scripts/run.js";

const CONFIG = {
  files: ["**/*.ts"],
  languageOptions: { parser: typescript.parser },
  plugins: { layers: { rules: { direction: importDirection } } },
  rules: { "layers/direction": "error" },
} as Linter.Config;

test.each([
  ["pages", 'import "@/solver/mex"', []],
  ["cli", 'import "@/text/phrase"; import "node:fs"; import "@content/a.json"', []],
  ["solver/games", 'import "../mex"; import "valibot"', []],
  ["kit", 'import "@/site/a"', ["backwards"]],
  ["kit/boards", 'export * from "../../site/a"', ["backwards"]],
  ["state", 'import("@/text/../kit/a")', ["backwards"]],
  ["text", 'type A = import("@/state/a").A', ["backwards"]],
  ["site", 'import "@/cli/main"', ["backwards"]],
  ["cli", 'import "@/state/a"', ["backwards"]],
  ["solver", 'import "@content/a.json"', ["backwards"]],
  ["solver", 'import "fs"; import "react"; import "d3-array"', ["impure", "impure", "impure"]],
  ["lessons/cash", 'import "./a"; import "../cash/a"; import "@/games/cash/a"', []],
  ["lessons/cash", 'import "../slow/a"; import "@/lessons/pass/a"', ["sideways", "sideways"]],
  ["site", 'import "../solver/mex"', ["relative"]],
])("in %s, %s gives %j", (folder, code, faults) => {
  const file = path.join(ROOT, "src", folder, "file.ts");
  const messages = new Linter({ cwd: ROOT }).verify(code, CONFIG, file);
  expect(messages.map(({ messageId }) => messageId)).toEqual(faults);
});

test.each([
  ["cli/file.ts", 'import "@/games/nim/words"; import "@/games/nim/explanation"', []],
  ["cli/file.ts", 'import "@/games/nim/game"', ["backwards"]],
  ["games/a/game.ts", 'import "./words"', []],
  ["games/a/words.ts", 'import "../families/b/words"; import "@/text/words"', []],
  ["games/a/words.ts", 'import "./text"; import "react"', ["backwards", "impure"]],
  ["match/file.ts", 'import "@/games/nim/words"', ["backwards"]],
])("a game's words stay pure: in %s, %s gives %j", (file, code, faults) => {
  const messages = new Linter({ cwd: ROOT }).verify(code, CONFIG, path.join(ROOT, "src", file));
  expect(messages.map(({ messageId }) => messageId)).toEqual(faults);
});
