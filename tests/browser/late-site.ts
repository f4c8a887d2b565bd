/** The built site, served so that its fonts and scripts arrive after a page is first laid out. */
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { siteUrl } from "../../scripts/static-server.js";
import { SITE } from "./built-site";

export const LATE_MS = 250;

/** A browser may keep the files, but must ask before each use, so they are late every time. */
export async function serveLate(base: string): Promise<{ url: string; close: () => void }> {
  const files = sirv(SITE, { dev: true, etag: true });
  let opened = 0;
  const server = createServer((request, response) => {
    const address = (request.url = request.url!.slice(base.length - 1));
    if (address.endsWith("/")) opened = Date.now();
    // A page's scripts share one wait, since a browser asks for only six at a time.
    const wait = address.endsWith(".js") ? Math.max(0, opened + LATE_MS - Date.now()) : 0;
    setTimeout(() => files(request, response), address.endsWith(".woff2") ? LATE_MS : wait);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: siteUrl((server.address() as AddressInfo).port, base),
    close: () => server.close().closeAllConnections(),
  };
}
