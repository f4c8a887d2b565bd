// Bundles the library, and its types, each into one file with no dependencies.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { generateDtsBundle } from "dts-bundle-generator";
import { bundle } from "./bundle.js";
import { ROOT } from "./run.js";
import { writeStringTypes } from "./string-types.js";

writeStringTypes();

const entry = path.join(ROOT, "src", "library", "index.ts");

await bundle(entry, path.join(ROOT, "lib", "index.js"));

const [types] = generateDtsBundle(
  [{ filePath: entry, output: { noBanner: true, exportReferencedTypes: false } }],
  { preferredConfigPath: path.join(path.dirname(entry), "tsconfig.json") },
);
writeFileSync(path.join(ROOT, "lib", "index.d.ts"), types);
