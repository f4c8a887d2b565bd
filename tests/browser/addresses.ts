/** Finds the addresses that a page mentions, and follows those on the site. */
import { existsSync } from "node:fs";
import { WHOLE_SITE, fileOf } from "./built-site";
import type { Markup } from "./markup";

/** Every address in the page that is served at `url`. */
export function addressesIn(markup: Markup, url: string): Promise<string[]> {
  return markup.evaluate((document, base) => {
    const holders = [
      ...["href", "src", "component-url", "renderer-url"].map((name) => [`[${name}]`, name]),
      ["meta[property='og:image']", "content"],
    ] as [string, string][];
    const addresses = holders.flatMap(([selector, name]) =>
      [...document.querySelectorAll(selector)].map(
        (element) => new URL(element.getAttribute(name)!, base).href,
      ),
    );
    return [...new Set(addresses)];
  }, url);
}

/** Addresses on other sites are not followed, nor those that a build of a few lessons leaves out. */
export function canFollow(site: string, address: string): boolean {
  const isOurs = !address.startsWith("blob:") && new URL(address).origin === new URL(site).origin;
  return isOurs && (WHOLE_SITE || existsSync(fileOf(site, address)));
}

interface Resource {
  readonly status: number;
  readonly ids: ReadonlySet<string>;
}

const resources = new Map<string, Promise<Resource>>();

async function load(url: string): Promise<Resource> {
  // A redirect counts as a fault: it is a link that lacks its trailing slash.
  const response = await fetch(url, { redirect: "manual" });
  const tags = (await response.text()).matchAll(/<\w[^<>]*?\sid="([^"]+)"/g);
  return { status: response.status, ids: new Set([...tags].map(([, id]) => id!)) };
}

/** Those of `addresses` that lead to no page, or to no place on their page. */
export async function brokenAmong(site: string, addresses: readonly string[]): Promise<string[]> {
  const broken: string[] = [];
  for (const address of addresses.filter((candidate) => canFollow(site, candidate))) {
    const { origin, pathname, hash } = new URL(address);
    const url = origin + pathname;
    if (!resources.has(url)) resources.set(url, load(url));
    const { status, ids } = await resources.get(url)!;
    if (status !== 200) broken.push(`${status}: ${address}`);
    else if (hash && !ids.has(decodeURIComponent(hash.slice(1)))) broken.push(`no id: ${address}`);
  }
  return broken;
}
