/** A page is built with the sentence of every refusal, and a lesson can meet few of them. */
import { readFileSync } from "node:fs";
import path from "node:path";
import { PHRASEBOOK_ID, type Phrasebook, phrasebookText } from "../text/carried";
import { type Manifest, withAllTheyLoad } from "./manifest";
import type { BuiltPage } from "./pages";

const PHRASEBOOK = new RegExp(`(<script [^>]*id="${PHRASEBOOK_ID}">)([^<]*)`);

/** Returns what drops, from a page's HTML, the refusals whose codes none of its scripts holds. */
export function refusalTrimmer(
  folder: string,
  manifest: Manifest,
): (page: BuiltPage, html: string) => string {
  // A lesson may give a worker any game, whether or not it carries that game's strings.
  const games = Object.values(manifest)
    .flatMap(({ lazy }) => lazy.flatMap(({ subject }) => subject ?? []))
    .filter((subject) => subject.startsWith("games/"));
  const words = new Map<string, ReadonlySet<string>>();
  const quotedIn = (script: string): ReadonlySet<string> => {
    const found =
      words.get(script) ??
      new Set(readFileSync(path.join(folder, script), "utf8").match(/(?<=["'`])\w+(?=["'`])/g));
    words.set(script, found);
    return found;
  };
  return (page, html) =>
    html.replace(PHRASEBOOK, (_, tag: string, json: string) => {
      const quoted = withAllTheyLoad(page.scripts, new Set([...page.subjects, ...games]), manifest)
        .filter((file) => file.endsWith(".js"))
        .map(quotedIn);
      const book = JSON.parse(json) as Phrasebook;
      const kept = Object.entries(book.refusals ?? {}).filter(([code]) =>
        quoted.some((some) => some.has(code)),
      );
      const refusals = Object.fromEntries(kept);
      return tag + phrasebookText({ ...book, refusals });
    });
}
