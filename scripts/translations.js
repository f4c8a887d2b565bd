// Names each translation whose English has changed since it was made.
// Given files of a translation, it first records them as made from today's English.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { ROOT } from "./run.js";
import { SOURCE_LOCALE } from "./source-locale.js";

const RECORD = "translated-from.json";
const LANGUAGE = /(?<=^(?:lessons|pages|strings|lab)\/)[^/.]+/;

/** The name that git gives this text, so that `git diff` can start from it. */
function blobId(text) {
  const bytes = Buffer.from(text.replaceAll("\r\n", "\n"));
  return createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
}

/** Each translated file under `content`, with its English as it is now and as it was recorded. */
function translationsIn(content) {
  const record = JSON.parse(readFileSync(path.join(content, RECORD), "utf8"));
  return readdirSync(content, { recursive: true })
    .map((file) => file.replaceAll(path.sep, "/"))
    .map((file) => ({ file, source: file.replace(LANGUAGE, SOURCE_LOCALE) }))
    .filter(({ file, source }) => /\.(?:json|mdx)$/.test(file) && file !== source)
    .sort((a, b) => a.file.localeCompare(b.file, "en"))
    .map(({ file, source }) => {
      const english = path.join(content, source);
      const now = existsSync(english) ? blobId(readFileSync(english, "utf8")).slice(0, 12) : "";
      return { file, source, now, madeFrom: record[file] };
    });
}

/** Records the translations that are at or under these absolute paths as up to date. */
export function recordAsCurrent(content, paths) {
  const isUnder = (file, given) => !path.relative(given, path.join(content, file)).startsWith("..");
  const all = translationsIn(content);
  const unknown = paths.find((given) => !all.some(({ file }) => isUnder(file, given)));
  if (unknown !== undefined) throw new Error(`${unknown} is not a translation.`);
  const record = all.map(({ file, now, madeFrom }) => [
    file,
    paths.some((given) => isUnder(file, given)) ? now : madeFrom,
  ]);
  const text = JSON.stringify(Object.fromEntries(record), undefined, 2);
  writeFileSync(path.join(content, RECORD), `${text}\n`);
}

/** A line for each translation that needs a look. */
export function staleIn(content) {
  return translationsIn(content)
    .filter(({ now, madeFrom }) => now !== madeFrom)
    .map(({ file, source, madeFrom }) =>
      madeFrom === undefined
        ? `content/${file} has no record of its source`
        : `content/${file} is stale: git diff ${madeFrom} content/${source}`,
    );
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const content = path.join(ROOT, "content");
  const given = process.argv.slice(2).map((file) => path.resolve(file));
  if (given.length > 0) recordAsCurrent(content, given);
  const stale = staleIn(content);
  if (stale.length > 0) {
    console.error(stale.join("\n"));
    console.error("Bring each up to date, then record it: npm run translations -- <file>…");
    process.exit(1);
  }
  console.log("Every translation was made from today's English.");
}
