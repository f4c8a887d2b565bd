import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { type Manifest, withAllTheyLoad, withImports } from "./manifest";
import type { BuiltPage } from "./pages";
import { type Sheet, layerOf } from "./sheets";

/** Characters. Below this, a request of its own would cost a page more than it saves. */
const LARGE = 32_000;

/** What a page's scripts may draw, and what was drawn on it at build time. */
function sheetsOf(page: BuiltPage, sheets: readonly Sheet[], manifest: Manifest): Sheet[] {
  // What the site itself loads on use brings its own styles.
  const scripts = page.hasIslands
    ? withAllTheyLoad(page.scripts, new Set(page.subjects), manifest)
    : withImports(page.scripts, manifest);
  const imported = new Set(scripts.flatMap((file) => manifest[file]?.sheets ?? []));
  return sheets.filter(
    ({ source, classes }) => imported.has(source) || classes.some((name) => page.classes.has(name)),
  );
}

/**
 * The tags that give each page its CSS modules. The part of the kit that most pages use is a file,
 * for the browser to keep, and the rest follows it inline.
 */
export function pageStyles(
  pages: readonly BuiltPage[],
  { sheets, manifest }: { sheets: readonly Sheet[]; manifest: Manifest },
  { folder, base }: { folder: string; base: string },
): Map<BuiltPage, string> {
  const needs = new Map(pages.map((page) => [page, sheetsOf(page, sheets, manifest)]));
  const usual = sheets.filter(
    (sheet) =>
      layerOf(sheet) === 0 &&
      [...needs.values()].filter((needed) => needed.includes(sheet)).length > pages.length * 0.75,
  );
  const links = new Map<string, string>();
  const linkTo = (css: string): string => {
    let link = links.get(css);
    if (link === undefined) {
      const file = `_astro/styles.${createHash("sha256").update(css).digest("hex").slice(0, 8)}.css`;
      writeFileSync(path.join(folder, file), css);
      links.set(css, (link = `<link rel="stylesheet" href="${base}${file}">`));
    }
    return link;
  };
  const joined = (some: readonly Sheet[]): string => some.map(({ css }) => css).join("");
  const inline = (css: string): string =>
    css.length < LARGE ? css && `<style>${css}</style>` : linkTo(css);

  return new Map(
    [...needs].map(([page, needed]) => {
      const first = usual.filter((sheet) => needed.includes(sheet));
      const rest = needed.filter((sheet) => !usual.includes(sheet));
      const kit = first.length > usual.length / 2 ? linkTo(joined(usual)) : inline(joined(first));
      return [page, kit + inline(joined(rest))];
    }),
  );
}
