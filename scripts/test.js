// Builds everything and runs every test. The site's build leaves a core free, so the unit tests run beside it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { FOR_TOOLS, ROOMY } from "./node-flags.js";
import { ROOT, binOf, run } from "./run.js";

// esbuild is written in Go, which would collect its small heap after every few files.
process.env.GOGC ??= "800";

// An address that works under a base path works at the root too, so one build tests both.
// It stays out of dist/, which is for publishing.
const SITE_DIR = ".cache/site";
const hosted = {
  ...process.env,
  SITE_DIR,
  BASE_PATH: "/maths/nim/",
  SITE_URL: "https://school.example",
};

const node = (...args) => run(process.execPath, args);

console.log("Building the site, and meanwhile running the unit tests…");
const site = spawn(
  process.execPath,
  [...FOR_TOOLS, "scripts/astro.js", "build", "--outDir", SITE_DIR],
  {
    cwd: ROOT,
    env: hosted,
    stdio: ["ignore", "ignore", "inherit"],
  },
);
const built = once(site, "exit");
process.on("exit", () => site.kill());

// The command's tests build it.
node(...ROOMY, binOf("vitest"), "run");
node(...FOR_TOOLS, "scripts/build-library.js");

const [status] = await built;
if (status !== 0) {
  console.error("The site did not build. `npm run build:site` shows its whole log.");
  process.exit(1);
}
run(process.execPath, [binOf("@playwright/test", "playwright"), "test"], { env: hosted });
