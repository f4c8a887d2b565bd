import { readFileSync } from "node:fs";

const languages = readFileSync(new URL("../content/languages.json", import.meta.url), "utf8");

/** The language that the others are translated from, which is the first that the book lists. */
export const [SOURCE_LOCALE] = Object.keys(JSON.parse(languages));
