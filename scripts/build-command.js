// Bundles the command into one file with no dependencies.
import { chmodSync } from "node:fs";
import path from "node:path";
import { bundle } from "./bundle.js";
import { ROOT } from "./run.js";

const outfile = path.join(ROOT, "lib", "last-stick.js");

await bundle(path.join(ROOT, "src", "cli", "main.ts"), outfile, "#!/usr/bin/env node");
chmodSync(outfile, 0o755);
