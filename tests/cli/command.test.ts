import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { RULESETS } from "@/solver/registry";
import { bin, version } from "../../package.json";
import { FOR_TOOLS } from "../../scripts/node-flags.js";

const inProject = (file: string) => fileURLToPath(new URL(`../../${file}`, import.meta.url));
const COMMAND = inProject(bin["last-stick"]);
const QUERY = '{"game":"nim","heaps":[3,4,5]}\n';
const ANSWER = '{"outcome":"N","grundy":2,"winning":[{"heaps":[1,4,5]}]}\n';

function run(line: string, input: string | Buffer = "") {
  const args = [COMMAND, ...line.split(" ").filter(Boolean)];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { input, encoding: "utf8" });
  return { status, stdout, stderr };
}

beforeAll(() => {
  execFileSync(process.execPath, [...FOR_TOOLS, inProject("scripts/build-command.js")]);
});

test("solve explains in words", () => {
  const { status, stdout } = run("solve nim 1 3 5 7 --play misere");
  expect(status).toBe(0);
  expect(stdout).toContain("whoever makes the last move loses");
  expect(stdout).toContain("The player to move loses");
});

test.each([
  "solve nim 3 4 5 --json",
  "solve NIM (3, 4, 5) --json --play=Normal",
  "--json solve nim 3 - 4 - 5",
  "solve nim --heaps 3,4,5 --json",
  "solve one-row --max 9 3 4 5 --json",
])("%s prints the answer", (line) => {
  expect(run(line)).toEqual({ status: 0, stdout: ANSWER, stderr: "" });
});

test("--help names every game, and --version the version", () => {
  const { status, stdout } = run("solve --help");
  expect(status).toBe(0);
  for (const { id } of RULESETS) expect(stdout).toContain(`\n  ${id} `);
  expect(stdout).toContain("--max MAX");
  expect(run("--version")).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
});

test.each([
  ["solve nim -3", 1, "heaps: “-3” is negative"],
  ["solve nim 1 -3 5", 1, "“-3” is negative"],
  ["solve one-row 5 --max -3", 1, "max: “-3” is negative"],
  ["solve nim 1,000", 1, "leading zero"],
  ["solve nim", 1, "heaps: This value is missing"],
  ["solve nim 5 --max 3", 1, "“max” is not a field of nim"],
  ["solve chess 1", 1, "nim, one-row"],
  ["solve nim \u001b[2J", 1, "“\ufffd[2J”"],
  ["", 2, "--help"],
  ["solve nim 1 --misere", 2, "“--misere” is not an option"],
])("%j exits %i, saying %j", (line, status, message) => {
  expect(run(line)).toEqual({ status, stdout: "", stderr: expect.stringContaining(message) });
});

test("--json gives a refusal as JSON", () => {
  const { status, stdout } = run("solve nim 1.5 --json");
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toEqual({ error: expect.stringContaining("decimal point") });
});

describe("--batch", () => {
  test("reads what PowerShell writes", () => {
    const input = Buffer.from(`\ufeff${QUERY}\n${QUERY}`.replaceAll("\n", "\r\n"), "utf16le");
    expect(run("solve --batch", input)).toEqual({ status: 0, stdout: ANSWER + ANSWER, stderr: "" });
  });

  test("goes on after a bad line, and exits 1", () => {
    const { status, stdout } = run("solve --batch", `oops\n${QUERY}`);
    expect(status).toBe(1);
    expect(stdout.split(/(?<=\n)/)).toEqual([expect.stringMatching(/^{"error":"Line 1/), ANSWER]);
  });

  test("answers a line before the input ends", async () => {
    const child = spawn(process.execPath, [COMMAND, "solve", "--batch"]);
    child.stdin.write(QUERY);
    expect(await once(createInterface(child.stdout), "line")).toEqual([ANSWER.trim()]);
    child.stdin.end();
    expect(await once(child, "close")).toEqual([0, null]);
  });

  test("stops quietly when its reader closes the pipe", async () => {
    const child = spawn(process.execPath, [COMMAND, "solve", "--batch"]);
    const complaints = child.stderr.toArray();
    child.stdin.write(QUERY);
    await once(child.stdout, "data");
    await once(child.stdout.destroy(), "close");
    child.stdin.write(QUERY);
    expect(await once(child, "close")).toEqual([0, null]);
    expect(await complaints).toEqual([]);
  });
});

test("a table is CSV, as the docs show, or JSON", () => {
  const line = "table subtraction --set 1,3,4 --to 4";
  const { status, stdout } = run(line);
  expect(status).toBe(0);
  expect(readFileSync(inProject("docs/command.md"), "utf8")).toContain(`${line}\n${stdout}\`\`\``);
  expect(JSON.parse(run(`${line} --json --play misere`).stdout)).toMatchObject({
    fields: { set: "1,3,4" },
    columns: ["heap", "outcome"],
    rows: [
      [0, "N"],
      [1, "P"],
      [2, "N"],
      [3, "P"],
      [4, "N"],
    ],
  });
});

test("a period is proved, only seen within a small budget, or absent", () => {
  expect(run("period kayles --json").stdout).toBe('{"period":12,"from":71,"proved":true}\n');
  expect(run("period kayles --budget 160").stdout).toMatch(/only seen[^]*raise --budget from 160/);
  expect(run("period nim --json").stdout).toBe('{"period":null,"from":null,"proved":false}\n');
});

test("a table with blocks has no Grundy values", () => {
  expect(run("table wythoff --blocks 1 --to 1").stdout).toBe(
    "heap1,heap2,outcome\n0,0,P\n0,1,P\n1,0,P\n1,1,N\n",
  );
});

test("a table starts at 1 when the game has no empty heaps", () => {
  expect(run("table variant-delete --to 1").stdout).toBe("heap1,heap2,outcome,grundy\n1,1,P,0\n");
});

test("the bundle holds each game's name, and scores as the docs show", () => {
  expect(run("solve moore 1 2 --k 2").stdout).toContain("Moore’s Nim.");
  const line = "solve scoring-nim 5 4 2 --bonus -2.5 --json";
  expect(readFileSync(inProject("docs/command.md"), "utf8")).toContain(
    `${line}\n${run(line).stdout}\`\`\``,
  );
});

test.each([
  ["table nim", 1, "to: This value is missing"],
  ["table nim --to 20000000", 1, "the limit is 20000000"],
  ["table scoring-nim --bonus 1 --to 9", 1, "scoring-nim is decided by points"],
  ["table variant-delete --to 0", 1, "The least that fits here is 1"],
  ["table surfaces --handles 1 --to 9", 1, "surfaces has no heaps"],
  ["period wythoff", 1, "not played on one heap"],
  ["period kayles 5", 2, "takes no heaps"],
  ["table nim 5 --to 9", 2, "takes no heaps"],
  ["solve nim 5 --to 9", 2, "--to belongs to"],
  ["table maximum --limit n^2 --to 9", 1, "limit: At character 2"],
])("%s exits with %i: %s", (line, status, message) => {
  expect(run(line)).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(message) });
});
