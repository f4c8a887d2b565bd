// Bundles the library, and its types, each into one file with no dependencies.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { generateDtsBundle } from "dts-bundle-generator";
import { build } from "esbuild";
import { ROOT } from "./run.js";
import { writeStringTypes } from "./string-types.js";

writeStringTypes();

const entry = path.join(ROOT, "src", "library", "index.ts");

await build({
  absWorkingDir: ROOT,
  entryPoints: [entry],
  outfile: "lib/index.js",
  bundle: true,
  format: "esm",
  // Not `node`: it runs in a browser too.
  platform: "browser",
  target: "es2022",
  logLevel: "warning",
});

const [types] = generateDtsBundle(
  [{ filePath: entry, output: { noBanner: true, exportReferencedTypes: false } }],
  { preferredConfigPath: path.join(path.dirname(entry), "tsconfig.json") },
);
writeFileSync(path.join(ROOT, "lib", "index.d.ts"), types);
