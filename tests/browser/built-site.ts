/** The pages of a built site, read from its folder, so that those nothing links to count too. */
import { readFileSync, readdirSync } from "node:fs";
import { CHOSEN_LESSONS, CHOSEN_PAGES, WHOLE_SITE } from "@/site/chosen";
import type { Source } from "./in-page";

export { WHOLE_SITE };

export const SITE = process.env.SITE_DIR || "dist";

/** The file that is served at `address`, where `site` is the address of the home page. */
export function fileOf(site: string, address: string): string {
  const path = new URL(address).pathname.slice(new URL(site).pathname.length);
  return `${SITE}/${path}`.replace(/\/$/, "/index.html");
}

/** To search these is much quicker than to decode them first. */
function bytesOf(path: string): Buffer {
  return readFileSync(`${SITE}/${path}`.replace(/\/$/, "/index.html"));
}

export function htmlOf(path: string): string {
  return bytesOf(path).toString();
}

export function sourceOf(site: string, path: string): Source {
  return { html: htmlOf(path), url: site + path };
}

/** The lesson that a page shows, or shows one figure of. */
export function slugOf(path: string): string | undefined {
  return /(?:^|\/)(?:lessons|embed)\/([^/]+)\//.exec(path)?.[1];
}

function isChosen(path: string): boolean {
  const slug = slugOf(path);
  if (slug !== undefined) return CHOSEN_LESSONS.includes(slug);
  const [first] = path.slice(languagePrefixOf(path).length).split(/[./]/);
  return CHOSEN_PAGES.includes(first || "index");
}

let builtPages: readonly string[] | undefined;

/**
 * Paths such as `lessons/sticks/`. The home page is `./`. A page that only forwards is not one.
 * `LESSONS` and `PAGES` narrow the list, as they narrow a build.
 */
export function pagesIn(): readonly string[] {
  builtPages ??= readdirSync(SITE, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".html"))
    .map((file) => file.replaceAll("\\", "/").replace(/(^|\/)index\.html$/, "$1") || "./")
    .filter((path) => WHOLE_SITE || isChosen(path))
    .filter((path) => !bytesOf(path).includes(" data-forwarding>"))
    .sort();
  return builtPages;
}

/** A stand-in for an untranslated lesson has a lesson's address, but is an ordinary page. */
export function isLesson(path: string): boolean {
  return /(^|\/)lessons\/[^/]+\/$/.test(path) && bytesOf(path).includes(" data-lesson=");
}

export function isStandIn(path: string): boolean {
  return bytesOf(path).includes(" data-stand-in");
}

export function isEmbed(path: string): boolean {
  return /(^|\/)embed\//.test(path);
}

/** `pt-br/` for a page in Portuguese, and nothing for one in English. */
export function languagePrefixOf(path: string): string {
  return /^[a-z]{2}(?:-[a-z]+)?\//.exec(path)?.[0] ?? "";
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
