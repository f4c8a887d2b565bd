import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { pageFiles } from "./pages";

/** Characters. Below this, a request of its own would cost a page more than it saves. */
const LARGE = 32_000;

/**
 * Moves large inline styles into files. One route draws every embed, and one every game, so Astro
 * gives each such page the small stylesheets of them all, which a browser could not cache.
 */
export async function shareLargeStyles(folder: string, base: string): Promise<void> {
  const names = new Map<string, string>();
  const linkTo = (css: string): string => {
    const name =
      names.get(css) ??
      `_astro/shared.${createHash("sha256").update(css).digest("hex").slice(0, 8)}.css`;
    names.set(css, name);
    return `<link rel="stylesheet" href="${base}${name}">`;
  };
  for (const name of await pageFiles(folder)) {
    const file = path.join(folder, name);
    const html = await readFile(file, "utf8");
    const lighter = html.replace(/<style>(.*?)<\/style>/gs, (tag, css: string) =>
      css.length < LARGE ? tag : linkTo(css),
    );
    if (lighter !== html) await writeFile(file, lighter);
  }
  for (const [css, name] of names) await writeFile(path.join(folder, name), css);
}
