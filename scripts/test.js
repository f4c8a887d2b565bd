// Builds everything and runs every test. The site's build leaves a core free, so the unit tests run beside it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { ROOT, binOf, run } from "./run.js";

const node = (...args) => run(process.execPath, args);

console.log("Building the site, and meanwhile running the unit tests…");
const site = spawn(process.execPath, ["scripts/astro.js", "build"], {
  cwd: ROOT,
  stdio: ["ignore", "ignore", "inherit"],
});
const built = once(site, "exit");
process.on("exit", () => site.kill());

node("scripts/build-command.js");
node("scripts/build-library.js");
node(binOf("vitest"), "run");

const [status] = await built;
if (status !== 0) {
  console.error("The site did not build. `npm run build:site` shows its whole log.");
  process.exit(1);
}
node(binOf("@playwright/test", "playwright"), "test");
