/** Finds the addresses that a page mentions, and follows those on the site. */
import { existsSync, readFileSync, statSync } from "node:fs";
import { WHOLE_SITE, fileOf } from "./built-site";

/** Every address in the page that is served at `url`. */
export function addressesIn(document: Document, url: string): string[] {
  const holders = [
    ...["href", "src", "component-url", "renderer-url"].map((name) => [`[${name}]`, name]),
    ["meta[property='og:image']", "content"],
  ] as [string, string][];
  const addresses = holders.flatMap(([selector, name]) =>
    [...document.querySelectorAll(selector)].map(
      (element) => new URL(element.getAttribute(name)!, url).href,
    ),
  );
  return [...new Set(addresses)];
}

/** Addresses on other sites are not followed, nor those that a build of a few lessons leaves out. */
export function canFollow(site: string, address: string): boolean {
  const isOurs = !address.startsWith("blob:") && new URL(address).origin === new URL(site).origin;
  return isOurs && (WHOLE_SITE || existsSync(fileOf(site, address)));
}

/** The server is asked only about what is no file of the build. A redirect counts as a fault. */
async function statusOf(site: string, url: string): Promise<number> {
  const isBuilt =
    url.startsWith(site) && statSync(fileOf(site, url), { throwIfNoEntry: false })?.isFile();
  return isBuilt ? 200 : (await fetch(url, { method: "HEAD", redirect: "manual" })).status;
}

const ids = new Map<string, ReadonlySet<string>>();

function idsIn(file: string): ReadonlySet<string> {
  if (!ids.has(file)) {
    const html = existsSync(file) ? readFileSync(file, "utf8") : "";
    const tags = html.matchAll(/<\w[^<>]*?\sid="([^"]+)"/g);
    ids.set(file, new Set([...tags].map(([, id]) => id!)));
  }
  return ids.get(file)!;
}

/** Those of `addresses` that lead to no page, or to no place on their page. */
export async function brokenAmong(site: string, addresses: readonly string[]): Promise<string[]> {
  const broken: string[] = [];
  for (const address of addresses.filter((candidate) => canFollow(site, candidate))) {
    const status = await statusOf(site, address);
    const id = decodeURIComponent(new URL(address).hash.slice(1));
    if (status !== 200) broken.push(`${status}: ${address}`);
    else if (id && !idsIn(fileOf(site, address)).has(id)) broken.push(`no id: ${address}`);
  }
  return broken;
}
