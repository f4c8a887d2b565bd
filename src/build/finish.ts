import { readFileSync, statSync, writeFileSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroConfig, AstroIntegration } from "astro";
import { WHOLE_SITE } from "../site/chosen";
import { addressLinks, checkSiteUrl, writeSitemap } from "./addresses";
import { writeClassicScripts } from "./classic";
import { forwardingPage, forwardingScript, forwardings } from "./forwarding";
import { MANIFEST, type Manifest, manifestRecorder, withImports } from "./manifest";
import { writeOfflineWorkers } from "./offline";
import { pageStyles } from "./page-styles";
import { type BuiltPage, builtPages, describePage } from "./pages";
import { type Published, deadLinks, withNewPlaces } from "./published";
import { refusalTrimmer } from "./refusals";
import { writeSearchIndex } from "./search-index";
import { type Sheet, sheetCollector } from "./sheets";

/** The list of published places, once it is sure that none of them has been lost. */
async function checkPublished(file: URL, pages: readonly BuiltPage[]): Promise<Published> {
  let published = JSON.parse(await readFile(file, "utf8")) as Published;
  const dead = deadLinks(published, pages);
  if (dead.length > 0) {
    throw new Error(
      `These published links lead nowhere. Bring them back, or give each an alias in content/published.json:\n  ${dead.join("\n  ")}`,
    );
  }
  if (process.argv.includes("--list-new-ids")) {
    published = withNewPlaces(published, pages);
    await writeFile(file, `${JSON.stringify(published, undefined, 2)}\n`);
  }
  return published;
}

function addToHead(file: string, tags: string): void {
  if (tags === "") return;
  const html = readFileSync(file, "utf8");
  writeFileSync(
    file,
    html.replace("</head>", () => `${tags}</head>`),
  );
}

/** A page's scripts, and on a /play/ page its game, which it asks for as soon as it runs. */
function openingScripts({ route, scripts }: BuiltPage, manifest: Manifest): string[] {
  const [, game] = /^\/play\/([^/]+)\/$/.exec(route) ?? [];
  const own = withImports(scripts, manifest)
    .flatMap((script) => manifest[script]?.lazy ?? [])
    .filter(({ subject }) => game !== undefined && subject === `games/${game}`);
  return withImports([...scripts, ...own.map(({ file }) => file)], manifest);
}

/** Half of the six connections that HTTP/1.1 allows, so that the stylesheets need not queue. */
const EARLY_SCRIPTS = 3;
const MATHS_SHEET = /<link [^>]*data-maths[^>]*>/;

/** Readers come to the first lesson with an empty cache. Its styles fill the wait for its scripts. */
function withStylesInline(
  html: string,
  { folder, base }: { folder: string; base: string },
): string {
  return html.replace(
    /<link rel="stylesheet" href="([^"]+)">/g,
    (_, href: string) =>
      `<style>${readFileSync(path.join(folder, href.slice(base.length)), "utf8")}</style>`,
  );
}

/**
 * Gives each page its styles, and links that fetch all its scripts at once. Left to itself a browser
 * finds them a layer at a time, and on a slow line each layer costs a round trip. The largest are
 * asked for in the page's first bytes, so that the line is never idle.
 */
function linkBundle(
  pages: readonly BuiltPage[],
  bundle: { sheets: readonly Sheet[]; manifest: Manifest },
  site: { folder: string; base: string },
): void {
  const sizes: Record<string, number> = {};
  const size = (script: string): number =>
    (sizes[script] ??= statSync(path.join(site.folder, script)).size);
  const file = path.join(site.folder, "404.html");
  const notFound = describePage(file, "/404.html", readFileSync(file, "utf8"));
  const trim = refusalTrimmer(site.folder, bundle.manifest);
  for (const [page, styles] of pageStyles([...pages, notFound], bundle, site)) {
    const preloads = openingScripts(page, bundle.manifest)
      .sort((a, b) => size(b) - size(a))
      .map((script) => `<link rel="modulepreload" href="${site.base}${script}">`);
    const early = preloads.splice(0, EARLY_SCRIPTS).join("");
    const html = readFileSync(page.file, "utf8")
      .replace(MATHS_SHEET, page.classes.has("katex") ? "$&" : "")
      .replace("<title>", (title) => early + title)
      .replace("</head>", (end) => styles + preloads.join("") + end);
    const trimmed = /^\/(?:lessons|embed)\/./.test(page.route) ? trim(page, html) : html;
    writeFileSync(page.file, page.courseNumber === "1" ? withStylesInline(trimmed, site) : trimmed);
  }
  writeFileSync(path.join(site.folder, MANIFEST), JSON.stringify(bundle.manifest));
}

async function publish(
  { root, base, site }: AstroConfig,
  folder: string,
  pages: readonly BuiltPage[],
): Promise<void> {
  const published = await checkPublished(new URL("content/published.json", root), pages);
  const home = site === undefined ? undefined : new URL(base, site).href;
  if (home) await writeSitemap(folder, pages, home);

  const unserved = new Map(forwardings(published, pages, base).map((one) => [one.address, one]));
  for (const page of pages) {
    const { file, prefix, route } = page;
    const forwarding = unserved.get(prefix + route);
    unserved.delete(prefix + route);
    const head =
      (home ? addressLinks(page, pages, home) : "") +
      (forwarding ? forwardingScript(forwarding) : "");
    addToHead(file, head);
  }
  for (const forwarding of unserved.values()) {
    await mkdir(path.join(folder, forwarding.address), { recursive: true });
    await writeFile(
      path.join(folder, forwarding.address, "index.html"),
      forwardingPage(forwarding),
    );
  }
  // Last, since it records every other file as it finally is.
  await writeOfflineWorkers({ folder, pages }, fileURLToPath(root));
}

/** What can only be done once every page exists: style, preload, check old links, forward, index, save. */
export function finishSite(): AstroIntegration {
  let config: AstroConfig;
  const manifest: Manifest = {};
  const record = manifestRecorder(manifest);
  const { plugin: collectSheets, sheets } = sheetCollector();
  return {
    name: "finish-site",
    hooks: {
      "astro:config:setup": ({ updateConfig }) => {
        const worker = { plugins: () => [record("worker")] };
        updateConfig({ vite: { plugins: [collectSheets, record("pages")], worker } });
      },
      "astro:config:done": (done) => {
        config = done.config;
        checkSiteUrl(config.site, config.base);
      },
      "astro:build:done": async ({ dir }) => {
        const folder = fileURLToPath(dir);
        const pages = await builtPages(folder);
        linkBundle(pages, { sheets: sheets(), manifest }, { folder, base: config.base });
        await writeClassicScripts(folder, pages, manifest);
        await writeSearchIndex({ folder, pages });
        if (WHOLE_SITE) await publish(config, folder, pages);
      },
    },
  };
}
