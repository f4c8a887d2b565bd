import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroConfig, AstroIntegration } from "astro";
import { WHOLE_SITE } from "../site/chosen";
import { addressLinks, checkSiteUrl, writeSitemap } from "./addresses";
import { forwardingPage, forwardingScript, forwardings } from "./forwarding";
import { writeOfflineWorkers } from "./offline";
import { type BuiltPage, builtPages } from "./pages";
import { modulePreloads } from "./preloads";
import { type Published, deadLinks, withNewPlaces } from "./published";
import { writeSearchIndex } from "./search-index";
import { shareLargeStyles } from "./shared-styles";

/** The list of published places, once it is sure that none of them has been lost. */
async function keptPromises(file: URL, pages: readonly BuiltPage[]): Promise<Published> {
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

async function finish({ root, base, site }: AstroConfig, folder: string): Promise<void> {
  await shareLargeStyles(folder, base);
  if (!WHOLE_SITE) return;
  const pages = await builtPages(folder);
  const published = await keptPromises(new URL("content/published.json", root), pages);
  await writeSearchIndex(folder);
  const home = site === undefined ? undefined : new URL(base, site).href;
  if (home) await writeSitemap(folder, pages, home);

  const unserved = new Map(forwardings(published, pages, base).map((one) => [one.address, one]));
  for (const page of pages) {
    const { file, prefix, route, modules } = page;
    const forwarding = unserved.get(prefix + route);
    unserved.delete(prefix + route);
    const head =
      (home ? addressLinks(page, pages, home) : "") +
      (forwarding ? forwardingScript(forwarding) : "") +
      modulePreloads(modules, folder, base);
    await writeFile(
      file,
      (await readFile(file, "utf8")).replace("</head>", () => `${head}</head>`),
    );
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

/** What can only be done once every page exists: check old links, forward them, index, preload, save. */
export function finishSite(): AstroIntegration {
  let config: AstroConfig;
  return {
    name: "finish-site",
    hooks: {
      "astro:config:done": (done) => {
        config = done.config;
        checkSiteUrl(config.site, config.base);
      },
      "astro:build:done": ({ dir }) => finish(config, fileURLToPath(dir)),
    },
  };
}
