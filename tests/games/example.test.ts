/** The worked example of the docs, added to a copy of the project as a contributor would add it. */
import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createServer } from "vite";
import { afterAll, beforeAll, expect, test } from "vitest";
import { FOR_TOOLS } from "../../scripts/node-flags.js";
import { ROOT } from "../../scripts/run.js";

const EXAMPLE = path.join(ROOT, "tests/fixtures/example-game");
const FILES = readdirSync(EXAMPLE, { recursive: true, encoding: "utf8" })
  .filter((file) => path.extname(file) !== "")
  .map((file) => file.replaceAll(path.sep, "/"));

let copy: string;
const run = (...args: string[]) =>
  execFileSync(process.execPath, [...FOR_TOOLS, ...args], { cwd: copy, encoding: "utf8" });

beforeAll(() => {
  copy = realpathSync(mkdtempSync(path.join(tmpdir(), "last-stick-")));
  for (const name of ["src", "content", "scripts", "package.json", "tsconfig.json"]) {
    cpSync(path.join(ROOT, name), path.join(copy, name), { recursive: true });
  }
  symlinkSync(path.join(ROOT, "node_modules"), path.join(copy, "node_modules"), "junction");
  cpSync(EXAMPLE, copy, { recursive: true });
  cpSync(new URL("play-through.tsx", import.meta.url), path.join(copy, "src/play-through.tsx"));
  run("scripts/string-types.js");
});
afterAll(() => rmSync(copy, { recursive: true }));

test.each(FILES)("%s is a new file, and the docs show it as it is", (file) => {
  expect(existsSync(path.join(ROOT, file))).toBe(false);
  const text = readFileSync(path.join(EXAMPLE, file), "utf8");
  expect(readFileSync(path.join(ROOT, "docs/architecture.md"), "utf8")).toContain(
    `\`${file}\`\n\n\`\`\`${path.extname(file).slice(1)}\n${text}\`\`\``,
  );
});

test("its types are right", () => {
  const compilerOptions = { types: ["vite/client"] };
  const include = ["src/games/aliquot"];
  const config = JSON.stringify({ extends: "./tsconfig.json", compilerOptions, include });
  writeFileSync(path.join(copy, "example.json"), config);
  expect(run("node_modules/typescript/bin/tsc", "-p", "example.json")).toBe("");
});

test("the command lists it after the ordered games, solves it, and speaks in its words", () => {
  run("scripts/build-command.js");
  expect(run("lib/last-stick.js", "--help")).toMatch(
    /scoring-octal .*\n {2}aliquot --sticks STICKS\n/,
  );
  // An odd pile has only odd divisors, so it loses.
  const text = run("lib/last-stick.js", "solve", "aliquot", "--sticks", "12");
  expect(text).toContain("Position: 12 sticks.\nTake a number that divides 12");
  expect(text).toMatch(/moves:\n {2}Take 1, leaving 11 sticks.\n {2}Take 3, leaving 9 sticks.\n$/);
});

test("it is played to the end on its board, and from a list where that is too small", async () => {
  const server = await createServer({
    root: copy,
    configFile: false,
    cacheDir: path.join(copy, ".cache"),
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, watch: null, ws: false },
    resolve: { alias: { "@": path.join(copy, "src"), "@content": path.join(copy, "content") } },
  });
  try {
    const { playThrough } = await server.ssrLoadModule("/src/play-through.tsx");
    const drawn = (await playThrough("aliquot", { sticks: 4 })) as string[];
    expect(drawn[0]).toMatch(/divides 4.*Whoever cannot move loses.*data-heaps="4".*>2<.button>/);
    expect(drawn[1]).toContain("You chose to take 1, leaving 3 sticks.");
    expect(drawn.at(-1)).toContain("You win!");
    const [listed] = (await playThrough("aliquot", { sticks: 26 })) as string[];
    expect(listed).toMatch(/Take 1\..*Take 2\..*Take 13\./);
  } finally {
    await server.close();
  }
});
