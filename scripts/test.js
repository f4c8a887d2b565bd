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

/** Starts Node beside the rest. The function that it returns waits, and stops here if that failed. */
function begin(args, env, advice) {
  const stdio = ["ignore", "ignore", "inherit"];
  const child = spawn(process.execPath, [...FOR_TOOLS, ...args], { cwd: ROOT, env, stdio });
  const ended = once(child, "exit");
  process.on("exit", () => child.kill());
  return async () => {
    if ((await ended)[0] === 0) return;
    console.error(advice);
    process.exit(1);
  };
}

console.log("Building the site, and meanwhile running the unit tests…");
const siteBuilt = begin(
  ["scripts/astro.js", "build", "--outDir", SITE_DIR],
  hosted,
  "The site did not build. `npm run build:site` shows its whole log.",
);
// The command's tests build it.
run(process.execPath, [...ROOMY, binOf("vitest"), "run"]);
await siteBuilt();

const libraryBuilt = begin(["scripts/build-library.js"], process.env, "The library did not build.");
run(process.execPath, [binOf("@playwright/test", "playwright"), "test"], { env: hosted });
await libraryBuilt();
