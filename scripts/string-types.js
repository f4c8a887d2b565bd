// A JSON import forgets what its strings say, so their placeholders are written out as types.
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { ROOT } from "./run.js";
import { SOURCE_LOCALE } from "./source-locale.js";

const HEADING = "// Written by scripts/string-types.js from content/strings. Do not edit.\n";

const STRINGS = path.join(ROOT, "content", "strings");

const quoted = JSON.stringify;

/** The names that a string wants values for, as a union type. */
function placeholdersOf(template) {
  const names = new Set(Array.from(template.matchAll(/\{(\w+)[=|}]/g), ([, name]) => quoted(name)));
  return [...names].sort().join(" | ") || "never";
}

function readStrings(file) {
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch (cause) {
    throw new Error(`${file}: ${cause.message}`, { cause });
  }
}

/** Each file of one language, by a name such as `lessons/sticks`. */
function readLanguage(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".json"));
  return Object.fromEntries(
    names
      .sort()
      .map((name) => [
        name.replaceAll(path.sep, "/").replace(/\.json$/, ""),
        readStrings(path.join(folder, name)),
      ]),
  );
}

function typeOfFile(strings) {
  const members = Object.entries(strings).map(
    ([key, template]) => `  ${quoted(key)}: ${placeholdersOf(template)};\n`,
  );
  return `{\n${members.join("")}}`;
}

/** Where a translation would not take the values that callers give to the English. */
function mismatches(english, locale, translation) {
  return Object.entries(translation).flatMap(([file, strings]) =>
    Object.entries(english[file] ?? {}).flatMap(([key, template]) => {
      const place = `content/strings/${locale}/${file}.json: ${key}`;
      if (strings[key] === undefined) return `${place} is missing`;
      const [wanted, found] = [template, strings[key]].map(placeholdersOf);
      if (found === wanted) return [];
      return `${place} has the placeholders (${found}), and the English has (${wanted})`
        .replaceAll('"', "")
        .replaceAll("(never)", "()");
    }),
  );
}

/** The types of every language's strings, from `{ locale: { file: { key: template } } }`. */
export function stringTypes({ [SOURCE_LOCALE]: english, ...translations }) {
  const files = Object.entries(english).map(
    ([file, strings]) => `${quoted(file)}: ${typeOfFile(strings)};\n`,
  );
  // Each mismatch is a line that cannot compile, and whose error quotes it.
  const errors = Object.entries(translations)
    .flatMap(([locale, translation]) => mismatches(english, locale, translation))
    .map((mismatch, index) => `export const mismatch${index}: "" = ${quoted(mismatch)};\n`);
  return `export interface Placeholders {\n${files.join("")}}\n${errors.join("")}`;
}

/** A file that has not changed is left alone, so that no watcher wakes. */
function update(file, types) {
  const target = path.join(ROOT, file);
  const text = HEADING + types;
  if (!existsSync(target) || readFileSync(target, "utf8") !== text) writeFileSync(target, text);
}

export function writeStringTypes() {
  const languages = Object.fromEntries(
    readdirSync(STRINGS, { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => [name, readLanguage(path.join(STRINGS, name))]),
  );
  update("src/text/placeholders.generated.ts", stringTypes(languages));
  // The solver imports nothing from above, so it gets its own copy.
  update(
    "src/solver/refusal.generated.ts",
    `export interface RefusalPlaceholders ${typeOfFile(languages[SOURCE_LOCALE].refusals)}\n`,
  );
}

/** A Vite plugin that keeps the types current while an author writes. */
export function watchStrings() {
  return {
    name: "watch-strings",
    configureServer({ watcher, config }) {
      watcher.on("all", (_, file) => {
        if (!path.resolve(file).startsWith(STRINGS)) return;
        try {
          writeStringTypes();
        } catch (error) {
          config.logger.error(error.message);
        }
      });
    },
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeStringTypes();
