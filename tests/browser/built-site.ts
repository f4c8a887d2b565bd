/** The pages of a built site, read from its folder, so that those nothing links to count too. */
import { readFileSync, readdirSync } from "node:fs";

export const SITE = process.env.SITE_DIR || "dist";

/** Paths such as `lessons/sticks/`. The home page is `./`. A page that only forwards is not one. */
export function pagesIn(folder: string = SITE): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".html"))
    .filter((file) => !readFileSync(`${folder}/${file}`, "utf8").includes(" data-forwarding>"))
    .map((file) => file.replaceAll("\\", "/").replace(/(^|\/)index\.html$/, "$1") || "./")
    .sort();
}

export function isLesson(path: string): boolean {
  const file = `${SITE}/${path}index.html`;
  // A stand-in for an untranslated lesson has a lesson's address, but is an ordinary page.
  return (
    /(^|\/)lessons\/[^/]+\/$/.test(path) && readFileSync(file, "utf8").includes(" data-lesson=")
  );
}

export function isEmbed(path: string): boolean {
  return /(^|\/)embed\//.test(path);
}

/** The embeds, by the lesson and language that they come from. */
export function embedsByLesson(pages: readonly string[]): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const path of pages.filter(isEmbed)) {
    const lesson = path.replace(/[^/]+\/$/, "");
    groups.set(lesson, [...(groups.get(lesson) ?? []), path]);
  }
  return groups;
}
