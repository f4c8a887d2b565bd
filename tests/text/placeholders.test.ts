import path from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { stringTypes, writeStringTypes } from "../../scripts/string-types.js";

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.Preserve,
  lib: ["lib.es2023.d.ts"],
  types: [],
};

/** The compiler's errors in a file of src that holds `source`. */
function errorsIn(source: string): { line: string; message: string }[] {
  const name = path.resolve("src/example.ts").replaceAll(path.sep, "/");
  const host = ts.createCompilerHost(OPTIONS);
  host.readFile = (file) => (file === name ? source : ts.sys.readFile(file));
  const program = ts.createProgram([name], OPTIONS, host);
  return program.getSemanticDiagnostics(program.getSourceFile(name)).map((error) => ({
    line: source.split("\n")[error.file!.getLineAndCharacterOfPosition(error.start!).line],
    message: ts.flattenDiagnosticMessageText(error.messageText, " "),
  }));
}

test("a call compiles only with the placeholders of its string", () => {
  const right = [
    'import { Refusal } from "./solver/refusal";',
    'import type { Speaker } from "./text/speaker";',
    'declare const t: Speaker<"figure">, either: "undo" | "takeFromRow";',
    't("undo");',
    't("takeFromRow", { take: 2, row: 3 });',
    "t(either, { take: 2, row: 3 });",
    'new Refusal("empty");',
    'new Refusal("tooLarge", { text: "9", most: 8 }, "heaps");',
  ];
  const wrong = [
    't("no such key");',
    't("takeFromRow");',
    't("takeFromRow", { take: 2 });',
    't("takeFromRow", { take: 2, heap: 3 });',
    't("takeFromRow", { take: 2, row: 3, heap: 3 });',
    't("takeFromRow", { take: 2, row: undefined });',
    't.spans("takeFromRow", { take: 2 });',
    't("undo", { take: 2 });',
    "t(either);",
    'new Refusal("tooLarge");',
    'new Refusal("tooLarge", { text: "9", least: 8 });',
  ];
  writeStringTypes();
  expect(errorsIn([...right, ...wrong].join("\n")).map(({ line }) => line)).toEqual(wrong);
});

test("a translation compiles only with the keys and placeholders of the English", () => {
  const english = "{n} {n|stick|sticks}";
  const en = { a: { same: english, renamed: english, dropped: english, absent: english } };
  const es = { a: { same: "{n} palillos", renamed: "{n} {m|palillo|palillos}", dropped: "Uno" } };
  expect(errorsIn(stringTypes({ en, es })).map(({ message }) => message)).toEqual([
    expect.stringContaining("es/a.json: renamed has the placeholders (m | n)"),
    expect.stringContaining("es/a.json: dropped has the placeholders ()"),
    expect.stringContaining("es/a.json: absent is missing"),
  ]);
});
