// Checks some lessons: their unit tests, their specs, and what every lesson must pass.
import { existsSync, readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { ROOT, binOf, run } from "./run.js";

const USAGE =
  "npm run test:lesson -- <slug>… [--no-build] [--grep <part of a browser test's name>]";
/** The specs that find every built lesson by themselves. */
const EVERY_LESSON = /^(?:site|embed-pages|deep-links|player)\.spec\.ts$/;

const filesIn = (folder) => readdirSync(path.join(ROOT, folder));
const read = (file) => readFileSync(path.join(ROOT, file), "utf8");
const node = (args, env) => run(process.execPath, args, { env: { ...process.env, ...env } });

function stop(reason) {
  console.error(`${reason}\nUsage: ${USAGE}`);
  process.exit(1);
}

function readArguments() {
  const options = { "no-build": { type: "boolean" }, grep: { type: "string" } };
  try {
    return parseArgs({ options, allowPositionals: true });
  } catch (error) {
    return stop(error.message);
  }
}

const { values, positionals: slugs } = readArguments();
const lessons = filesIn("content/lessons/en").map((file) => path.parse(file).name);
const unknown = slugs.find((slug) => !lessons.includes(slug));
if (slugs.length === 0 || unknown !== undefined) {
  stop(`${unknown ? `There is no lesson “${unknown}”. ` : ""}Choose among ${lessons.join(", ")}.`);
}

/** `sticks-replay.spec.ts` belongs to `sticks`, but `delete-many.spec.ts` not to `delete`. */
function ownerOf(file) {
  const owners = lessons.filter((slug) => new RegExp(`^${slug}[.-]`).test(file));
  return owners.sort((a, b) => b.length - a.length)[0];
}

function testsIn(folder) {
  const importsOne = (file) => slugs.some((slug) => read(file).includes(`@/lessons/${slug}/`));
  return filesIn(folder)
    .filter((file) => /\.(?:test|spec)\.tsx?$/.test(file))
    .filter((file) => slugs.includes(ownerOf(file)) || importsOne(`${folder}/${file}`))
    .map((file) => `${folder}/${file}`);
}

const units = testsIn("tests/lessons");
const specs = testsIn("tests/browser/lessons");

/** A spec may go on to another lesson or to a game's page, which must then be built too. */
function build() {
  const text = specs.map(read).join("\n");
  const visited = lessons.filter((slug) => new RegExp(`(?:lessons|embed)/${slug}/`).test(text));
  const pages = ["play", "lab", "teach"].filter((page) => new RegExp(`["\`]${page}/`).test(text));
  console.log("Building…");
  node(["scripts/astro.js", "build", "--silent"], {
    LESSONS: [...slugs, ...visited].join(),
    PAGES: pages.join(),
  });
}

if (units.length > 0 && values.grep === undefined) node([binOf("vitest"), "run", ...units]);
if (!values["no-build"]) build();
const site = process.env.SITE_DIR || "dist";
const unbuilt = slugs.find((slug) => !existsSync(path.resolve(ROOT, site, "lessons", slug)));
if (unbuilt !== undefined) stop(`The build in “${site}” has no lesson “${unbuilt}”.`);

const sweeps = filesIn("tests/browser").filter((file) => EVERY_LESSON.test(file));
node(
  [
    binOf("@playwright/test", "playwright"),
    "test",
    // A second browser would cost more to start and warm than it saves.
    "--workers=1",
    ...(values.grep === undefined ? [] : ["--grep", values.grep]),
    ...specs,
    ...sweeps.map((file) => `tests/browser/${file}`),
  ],
  { LESSONS: slugs.join() },
);
