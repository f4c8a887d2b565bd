// Astro with its telemetry off. `NAME=value command` in an npm script would not work on Windows.
import { pathToFileURL } from "node:url";
import { binOf } from "./run.js";
import { writeStringTypes } from "./string-types.js";

writeStringTypes();
process.env.ASTRO_TELEMETRY_DISABLED = "1";
await import(pathToFileURL(binOf("astro")).href);
