import { readFileSync } from "node:fs";
import { readdir } from "node:fs/promises";
import path from "node:path";
import { Parser } from "htmlparser2";

/** A page of the built site. */
export interface BuiltPage {
  readonly file: string;
  /** The segment of its language, such as "/pt-br", or "" for English. */
  readonly prefix: string;
  /** Its route in any language, such as "/lessons/one-row/". */
  readonly route: string;
  /** Its language tag, such as "pt-BR". */
  readonly language: string;
  /** It asks search engines to pass it over. */
  readonly unlisted: boolean;
  /** The places that a link may name, in order. */
  readonly ids: readonly string[];
  readonly sections: readonly string[];
  /** Its place in the course, if it is one of those lessons. */
  readonly courseNumber: string | undefined;
  /** It only says that it has not been translated. */
  readonly standIn: boolean;
  /** It only sends its visitors on to another page. */
  readonly forwards: boolean;
  /** The scripts and islands that it loads, by their paths within the site. */
  readonly scripts: readonly string[];
  readonly hasIslands: boolean;
  /** The games and lessons that it can show, such as `games/cash`: it carries their strings. */
  readonly subjects: readonly string[];
  readonly classes: ReadonlySet<string>;
}

interface Tag {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
}

function tagsIn(html: string): Tag[] {
  const tags: Tag[] = [];
  new Parser({ onopentag: (name, attributes) => tags.push({ name, attributes }) }).end(html);
  return tags;
}

const PLACES = ["h2", "h3", "figure"];
const PLACE_MARKS = ["data-theorem", "data-predict", "data-deeper", "data-place"];

export function describePage(file: string, address: string, html: string): BuiltPage {
  const tags = tagsIn(html);
  const values = (name: string, among: readonly Tag[] = tags): string[] =>
    among.map(({ attributes }) => attributes[name]).filter((value) => value !== undefined);
  const places = tags.filter(
    ({ name, attributes }) =>
      PLACES.includes(name) || PLACE_MARKS.some((mark) => mark in attributes),
  );
  const [route = address] = values("data-route");
  return {
    file,
    prefix: address.slice(0, address.length - route.length),
    route,
    language: values("lang")[0] ?? "",
    unlisted: tags.some(({ attributes }) => attributes.content === "noindex"),
    ids: values("id", places),
    sections: values(
      "id",
      tags.filter(({ name }) => name === "h2"),
    ),
    courseNumber: values("data-course-number")[0],
    standIn: values("data-stand-in").length > 0,
    forwards: values("data-forwarding").length > 0,
    scripts: [
      ...values(
        "src",
        tags.filter(({ name }) => name === "script"),
      ),
      ...values("renderer-url"),
      ...values("component-url"),
    ].map((url) => url.replace(/.*\/(?=_astro\/)/, "")),
    hasIslands: values("component-url").length > 0,
    subjects: [...html.matchAll(/"((?:games|lessons)\/[\w-]+)":\{/g)].map(([, name = ""]) => name),
    classes: new Set([...new Set(values("class"))].flatMap((names) => names.split(" "))),
  };
}

/** The paths of the pages' files, within `folder`. */
async function pageFiles(folder: string): Promise<string[]> {
  const names = await readdir(folder, { recursive: true });
  return names.filter((name) => path.basename(name) === "index.html").sort();
}

/** Every page under `folder`, but the 404 page and those that only forward. */
export async function builtPages(folder: string): Promise<BuiltPage[]> {
  const pages = (await pageFiles(folder)).map((name) => {
    const file = path.join(folder, name);
    const address = `/${name.split(path.sep).join("/")}`.replace(/index\.html$/, "");
    return describePage(file, address, readFileSync(file, "utf8"));
  });
  return pages.filter(({ forwards }) => !forwards);
}
