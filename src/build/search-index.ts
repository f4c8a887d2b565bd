import { readFileSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { DomUtils, parseDocument } from "htmlparser2";
import contents from "../../content/contents.json";
import otherNames from "../../content/other-names.json";
import { type Entry, SHELVES, entriesFile } from "../site/search/entries";
import { SOURCE_LOCALE } from "../text/locale";
import { type BuiltSite, coursePages } from "./editions";
import type { BuiltPage } from "./pages";

type Node = ReturnType<typeof parseDocument>["children"][number];

const UNREAD_TAGS = ["script", "style", "button", "annotation", "svg", "template", "noscript"];
const UNREAD_MARKS = ["data-unsearched", "data-frame", "hidden", "aria-hidden"];
const BLOCKS = /^(?:p|li|div|td|th|summary|figcaption|h\d)$/;
const NAMES: Readonly<Record<string, Readonly<Record<string, readonly string[]>>>> = otherNames;

/** What else a page's games are called: in its own language, and then in English. */
function otherNamesOf(prefix: string, route: string): string[] | undefined {
  const names = [prefix.slice(1), SOURCE_LOCALE].flatMap((locale) => NAMES[locale]?.[route] ?? []);
  return names.length > 0 ? names : undefined;
}

function attribute(node: Node, wanted: string): string | undefined {
  return "attribs" in node ? node.attribs[wanted] : undefined;
}

const tagOf = (node: Node): string => ("attribs" in node ? node.name : "");

const has = (node: Node, name: string): boolean => attribute(node, name) !== undefined;

function childrenOf(node: Node): Node[] {
  const unread = UNREAD_TAGS.includes(tagOf(node)) || UNREAD_MARKS.some((m) => has(node, m));
  return "children" in node && !unread ? node.children : [];
}

function textOf(node: Node): string {
  if (DomUtils.isText(node)) return node.data;
  if (tagOf(node) === "input") return attribute(node, "value") ?? "";
  return childrenOf(node).map(textOf).join("");
}

const tidy = (text: string): string => text.replace(/\s+/g, " ").trim();

/** A page by its title and description, and the sections and folds of what it marks `data-searched`. */
function entriesIn(html: string, { prefix, route }: Pick<BuiltPage, "prefix" | "route">): Entry[] {
  const whole = { id: "", title: "", text: "" };
  const places = [whole];
  let [open, description, kicker] = [whole, "", ""];
  const begin = (id: string, title: string): void => {
    places.push((open = { id: `#${id}`, title: tidy(title), text: "" }));
  };

  const read = (node: Node, searched: boolean): void => {
    const [id, around, children] = [attribute(node, "id"), open, childrenOf(node)];
    if (attribute(node, "name") === "description") description = attribute(node, "content") ?? "";
    if ("children" in node && attribute(node, "class")?.includes("kicker")) {
      kicker ||= tidy(node.children.map(textOf).join(""));
    }
    if (tagOf(node) === "h1") {
      whole.title ||= tidy(textOf(node));
    } else if (searched && id && /^h[23]$/.test(tagOf(node))) {
      begin(id, textOf(node));
    } else if (searched && id && has(node, "data-deeper")) {
      const summary = children.filter((child) => tagOf(child) === "summary");
      begin(id, summary.map(textOf).join(""));
      for (const child of children) if (!summary.includes(child)) read(child, true);
      open = around;
    } else if (children.length > 0) {
      for (const child of children) read(child, searched || has(node, "data-searched"));
      if (BLOCKS.test(tagOf(node))) open.text += " ";
    } else if (searched) {
      open.text += textOf(node);
    }
  };
  read(parseDocument(html), false);

  // A game often bears the title of its lesson.
  const page = /^\/play\/./.test(route) ? kicker : undefined;
  return places.map(({ id, title, text }) => ({
    address: (prefix + route + id).slice(1),
    title,
    ...(id === ""
      ? { text: tidy(text) || description, names: otherNamesOf(prefix, route), page }
      : { text: tidy(text), page: whole.title }),
  }));
}

const LESSONS = contents.flatMap(({ lessons }) => lessons.map((slug) => `/lessons/${slug}/`));

/** The lessons in their order, and then the other pages. */
function placeOf({ route }: BuiltPage): number {
  return LESSONS.includes(route) ? LESSONS.indexOf(route) : LESSONS.length;
}

/** Writes each language's entries into `search/`. An untranslated lesson is there in English. */
export async function writeSearchIndex(site: BuiltSite): Promise<void> {
  const pages = site.pages
    .filter(
      ({ route, unlisted, standIn }) => !route.startsWith("/embed/") && (standIn || !unlisted),
    )
    .sort((a, b) => placeOf(a) - placeOf(b));
  const found = new Map(
    pages
      .filter(({ standIn }) => !standIn)
      .map((page) => [page, entriesIn(readFileSync(page.file, "utf8"), page)]),
  );
  const entriesOf = (page: BuiltPage): Entry[] => {
    if (!page.standIn) return found.get(page) ?? [];
    const source = pages.find(({ prefix, route }) => prefix === "" && route === page.route);
    return source ? entriesOf(source).map((one) => ({ ...one, lang: source.language })) : [];
  };

  await mkdir(path.join(site.folder, "search"), { recursive: true });
  for (const [prefix, language] of new Map(pages.map((page) => [page.prefix, page.language]))) {
    const course = coursePages(site, prefix);
    for (const shelf of SHELVES) {
      const own = pages.filter(
        (page) => page.prefix === prefix && course.includes(page) === (shelf === "course"),
      );
      const entries = own.flatMap(entriesOf);
      await writeFile(
        path.join(site.folder, entriesFile(language, shelf)),
        JSON.stringify(entries),
      );
    }
  }
}
