import path from "node:path";
import { Linter } from "eslint";
import typescript from "typescript-eslint";
import { expect, test } from "vitest";
import { importCycles } from "../../scripts/import-cycles.js";
import { scratchFolder } from "./scratch-folder";

const CONFIG = {
  files: ["**/*.ts"],
  languageOptions: { parser: typescript.parser },
  plugins: { layers: { rules: { cycles: importCycles } } },
  rules: { "layers/cycles": "error" },
} as Linter.Config;

const FILES = {
  "a.ts": "",
  "back.tsx": 'import type { A } from "./a"',
  "far.ts": 'export * from "./back"',
  "loop.ts": 'import "./round"; import "./look.css"',
  "round.ts": 'import "./loop"; // import "./a"',
};

test.each([
  ['import type { B } from "./back"', [/back\.tsx → .*a\.ts/]],
  ['import "./loop"; type F = import("./far").F', [/far\.ts → .*back\.tsx → .*a\.ts/]],
  ['import "./loop"; import "./missing"; import "react"', []],
])("%s gives %s", (code, cycles) => {
  const cwd = scratchFolder(FILES);
  const messages = new Linter({ cwd }).verify(code, CONFIG, path.join(cwd, "a.ts"));
  expect(messages.map(({ message }) => message)).toEqual(
    cycles.map((cycle) => expect.stringMatching(cycle)),
  );
});
