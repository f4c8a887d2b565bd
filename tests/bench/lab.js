// Times what the Lab's worker does, and exits with 1 if a target is missed.
// Usage: node tests/bench/lab.js
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { bundle as build } from "../../scripts/bundle.js";
import { cell, table, target } from "./report.js";

const ROUNDS = 3;

/** `count` is of positions passed, or of losing ones: a wrong answer has no time. */
const CASES = [
  { name: "guess", what: "A guess over 262,144 Nim positions", count: 262_144, atMost: 250 },
  { name: "outcomes", what: "Own Wythoff to 100 × 100, outcomes", count: 77, atMost: 2000 },
  { name: "values", what: "Own Wythoff to 100 × 100, Grundy values", count: 77, atMost: 2000 },
  { name: "worst", what: "An own rule with no moves, to 100 × 100", count: 10_201, atMost: 2000 },
];

const here = (file) => fileURLToPath(new URL(file, import.meta.url));
const folder = mkdtempSync(path.join(tmpdir(), "last-stick-bench-"));
const bundle = path.join(folder, "lab-case.mjs");

function row({ name, what, count, atMost }) {
  const times = Array.from({ length: ROUNDS }, () => {
    const result = JSON.parse(execFileSync(process.execPath, [bundle, name]));
    if (result.count !== count) throw new Error(`${what}: counted ${result.count}, not ${count}`);
    return result.ms;
  });
  const best = Math.min(...times);
  if (best > atMost) process.exitCode = 1;
  const column = { digits: 0, unit: " ms", atMost };
  return [what, cell(column, best), target(column)];
}

try {
  await build(here("lab-case.ts"), bundle);
  console.log(`The Lab, in CPU time from cold: Node ${process.version}, ${cpus()[0]?.model}`);
  console.log(table([["Work", "Time", "Target"], ...CASES.map(row)]));
} finally {
  rmSync(folder, { recursive: true });
}
