import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { builtPages } from "@/build/pages";
import { writeSearchIndex } from "@/build/search-index";
import { entriesFile } from "@/site/search/entries";
import { scratchFolder } from "../scripts/scratch-folder";

const UNSEEN = "<noscript><p>No script</p></noscript><template><p>Later</p></template>";

test("a section is found by the words that it shows, and in English where it is untranslated", async () => {
  const folder = scratchFolder({
    "lessons/a/index.html": `<html lang="en" data-route="/lessons/a/"><h1>Rows</h1><main data-searched><h2 id="b">Two</h2><p>1 &lt; 2</p>${UNSEEN}<p>Go on.</p></main>`,
    "es/lessons/a/index.html": '<html lang="es" data-route="/lessons/a/"><p data-stand-in>Aún no',
  });
  await writeSearchIndex({ folder, pages: await builtPages(folder) });
  const entriesIn = (language: string): unknown =>
    JSON.parse(readFileSync(path.join(folder, entriesFile(language, "rest")), "utf8"));
  const entries = [
    { address: "lessons/a/", title: "Rows", text: "" },
    { address: "lessons/a/#b", title: "Two", text: "1 < 2 Go on.", page: "Rows" },
  ];
  expect(entriesIn("en")).toEqual(entries);
  expect(entriesIn("es")).toEqual(entries.map((entry) => ({ ...entry, lang: "en" })));
});
