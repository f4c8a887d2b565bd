// Times the sieve and the computer's replies, and exits with 1 if a target is missed. Needs gcc.
// Usage: node tests/bench/many-heaps.js [sieve] [worker] [replies]; with no argument, all three.
// Settings: SITE_DIR and BASE_PATH, or TEST_URL for a site that is served already.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/browser.js";
import { bundle } from "../../scripts/bundle.js";
import { serveSite } from "../../scripts/static-server.js";
import { LAPTOP, devicesIn } from "./device.js";

const ROUNDS = 5;
const REPLY_ROUNDS = 2;
const SAMPLE_EVERY_MS = 5;

const here = (file) => fileURLToPath(new URL(file, import.meta.url));
const folder = mkdtempSync(path.join(tmpdir(), "last-stick-bench-"));
const run = (program, args) => JSON.parse(execFileSync(program, args.map(String)));
const ms = (time) => `${time.toFixed(1)} ms`;

function report(what, measured, target, met) {
  if (!met) process.exitCode = 1;
  console.log(`${what.padEnd(36)} ${measured}  [${met ? "meets" : "MISSES"} ${target}]`);
}

async function bundled(name, contents) {
  const [entry, outfile] = [".ts", ".mjs"].map((type) => path.join(folder, name + type));
  writeFileSync(entry, contents);
  await bundle(entry, outfile);
  return outfile;
}

async function coldSolver() {
  const script = await bundled("case", `import ${JSON.stringify(here("many-heaps-case.ts"))};`);
  return (...args) => run(process.execPath, [script, ...args]);
}

async function sieve() {
  const native = path.join(folder, "many-heaps");
  execFileSync("gcc", ["-O2", "-o", native, here("many-heaps.c")]);
  const inSolver = await coldSolver();
  // They take turns, so that a busy machine slows them both alike.
  const rounds = Array.from({ length: ROUNDS }, () => [run(native, [7]), inSolver("sieve", 7)]);
  const counts = new Set(rounds.flat().map(({ checksum }) => checksum));
  if (counts.size > 1) throw new Error(`The answers differ: ${JSON.stringify(rounds)}`);
  const [c, solver] = [0, 1].map((rival) => Math.min(...rounds.map((round) => round[rival].ms)));
  const measured = `${ms(solver)}, C ${ms(c)}: ${(solver / c).toFixed(2)}×`;
  report(`CN(6,2) to 7, ${[...counts]} P-positions`, measured, "1×", solver <= c);
}

/** A way to read the bytes that the browser's pages hold, with their workers. It needs Linux. */
async function memoryOf(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const files = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => `/proc/${id}/status`);
  if (files.length === 0 || !files.every((file) => existsSync(file))) return undefined;
  const resident = (file) => 1024 * Number(/VmRSS:\s*(\d+)/.exec(readFileSync(file, "utf8"))[1]);
  return () => files.reduce((sum, file) => sum + resident(file), 0);
}

/** From choosing heaps up to 15 in the lesson's own figure, until their count is on the page. */
async function largeBox(page, browser) {
  await page.goto("lessons/circular/?search.most=3#search");
  const figure = page.locator("#search");
  await figure.scrollIntoViewIfNeeded();
  await figure.getByText("of the 4,096 positions").waitFor();

  const memory = await memoryOf(browser);
  const samples = [memory?.()];
  const sampler = setInterval(() => samples.push(memory?.()), SAMPLE_EVERY_MS);
  try {
    const time = await figure.evaluate(async (element) => {
      const choices = [...element.querySelectorAll("label")];
      const start = performance.now();
      choices.find((label) => label.textContent === "15").click();
      while (!element.textContent.includes("of the 16,777,216 positions")) {
        if (performance.now() - start > 60_000) throw new Error("The sieve never finished.");
        await new Promise((done) => element.ownerDocument.defaultView.requestAnimationFrame(done));
      }
      return performance.now() - start;
    });
    const count = await figure.getByRole("status").locator("b").first().textContent();
    return { time, count, bytes: memory && Math.max(...samples) - samples[0] };
  } finally {
    clearInterval(sampler);
  }
}

async function worker() {
  const { TEST_URL, SITE_DIR, BASE_PATH } = process.env;
  const browser = await chromium.launch(launchOptions());
  let site;
  try {
    site = TEST_URL ? undefined : await serveSite({ folder: SITE_DIR || "dist", base: BASE_PATH });
    const onDevice = devicesIn(browser, site?.url ?? TEST_URL);
    const { time, count, bytes } = await onDevice({ ...LAPTOP, slowdown: 1 }, (page) =>
      largeBox(page, browser),
    );
    report(`CN(6,2) to 15, ${count} in a worker`, ms(time), "2 s", time <= 2000);
    if (bytes === undefined) console.log("Its memory is measured on Linux only.");
    else
      report(
        "  growth of the tab's memory",
        `${(bytes / 1e6).toFixed(1)} MB`,
        "64 MB",
        bytes <= 64e6,
      );
  } finally {
    await browser.close();
    await site?.close();
  }
}

async function openingsIn(slug) {
  const prose = readFileSync(here(`../../content/lessons/en/${slug}.mdx`), "utf8");
  const games = /^games: \[(.*)\]$/m.exec(prose)[1].split(/,\s*/);
  const files = ["game", "notebook"]
    .map((name) => here(`../../src/lessons/${slug}/${name}.ts`))
    .filter((file) => existsSync(file));
  const entry = `import { openingsOf } from ${JSON.stringify(here("many-heaps-openings.ts"))};
    ${files.map((file, index) => `import * as part${index} from ${JSON.stringify(file)};`).join("")}
    export default openingsOf(${JSON.stringify(games)}, [${files.map((_, index) => `part${index}`)}]);`;
  return (await import(pathToFileURL(await bundled(slug, entry)))).default;
}

async function replies() {
  const inSolver = await coldSolver();
  const parts = JSON.parse(readFileSync(here("../../content/contents.json"), "utf8"));
  for (const slug of parts.find(({ part }) => part === "many-heaps").lessons) {
    const times = (await openingsIn(slug)).flatMap((query) =>
      ["first", "second"].map((seat) => {
        const once = () => inSolver("reply", JSON.stringify(query), seat).ms;
        return { query, time: Math.min(...Array.from({ length: REPLY_ROUNDS }, once)) };
      }),
    );
    const { query, time } = times.reduce((worst, next) => (next.time > worst.time ? next : worst));
    const measured = `${ms(time)}, slowest of ${times.length}: ${Object.values(query).join(" ")}`;
    report(`${slug}, first reply`, measured, "100 ms", time <= 100);
  }
}

const PARTS = { sieve, worker, replies };
const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);

try {
  if (!asked.every((part) => Object.hasOwn(PARTS, part))) {
    throw new Error(`The parts are: ${Object.keys(PARTS).join(", ")}.`);
  }
  console.log(`Many heaps, each from cold: Node ${process.version}, ${cpus()[0]?.model}`);
  for (const part of asked) await PARTS[part]();
} finally {
  rmSync(folder, { recursive: true });
}
