// The usual plugins pass over imports of types, so this rule asks TypeScript's scanner for them all.
import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import typescript from "typescript";
import { onImport, resolve } from "./imports.js";
import { ROOT } from "./run.js";

const statOf = (file) => statSync(file, { throwIfNoEntry: false });

function sourceFile(specifier, importer) {
  const target = resolve(specifier, importer);
  if (target === undefined) return undefined;
  return ["", ".ts", ".tsx"]
    .map((ending) => target + ending)
    .find((file) => /\.(?:tsx?|js|astro)$/.test(file) && statOf(file)?.isFile());
}

const scanned = new Map();

/** An editor keeps this module loaded, so a file is scanned again once it has changed. */
function importsOf(file) {
  const changed = statOf(file)?.mtimeMs;
  if (changed === undefined) return [];
  if (scanned.get(file)?.changed !== changed) {
    const { importedFiles } = typescript.preProcessFile(readFileSync(file, "utf8"));
    const imports = importedFiles.flatMap(({ fileName }) => sourceFile(fileName, file) ?? []);
    scanned.set(file, { changed, imports });
  }
  return scanned.get(file).imports;
}

/** A chain of imports from `file` to `goal`, through none of the files already `seen`. */
function chain(file, goal, seen) {
  if (file === goal) return [goal];
  if (seen.has(file)) return undefined;
  seen.add(file);
  for (const next of importsOf(file)) {
    const rest = chain(next, goal, seen);
    if (rest) return [file, ...rest];
  }
  return undefined;
}

export const importCycles = {
  meta: { type: "problem", schema: [], messages: { cycle: "This import comes back: {{files}}." } },
  create(context) {
    const importer = context.physicalFilename;
    const seen = new Set();
    return onImport((specifier, node) => {
      const target = sourceFile(specifier, importer);
      const cycle = target && chain(target, importer, seen);
      if (!cycle) return;
      const files = cycle.map((file) => path.relative(ROOT, file)).join(" → ");
      context.report({ node, messageId: "cycle", data: { files } });
    });
  },
};
