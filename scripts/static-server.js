// The one server: `npm start`, the tests and `last-stick serve` all use it.
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { isIPv6 } from "node:net";
import path from "node:path";
import compression from "@polka/compression";
import sirv from "sirv";

const LOOPBACK = "127.0.0.1";

/** A base path with a slash at each end: `book` is `/book/`, and none is `/`. */
function slashed(base) {
  return ["", ...base.split("/").filter(Boolean), ""].join("/");
}

/** The address of the home page, as `serveSite` serves it. */
export function siteUrl(port, base = "/", host = LOOPBACK) {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}${slashed(base)}`;
}

/** A Host header that means "this computer", and so another one on every device. */
const OWN_HOST = /^(?:(?:.+\.)?localhost\.?|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])(?::\d+)?$/i;

/**
 * A page builds its links and QR codes from its own address. So that none of them says localhost,
 * whoever comes by such a name is sent to the address that the room can reach.
 */
function sentToRoom(request, response, room) {
  if (room === undefined || !OWN_HOST.test(request.headers.host ?? "")) return false;
  const route = request.url.startsWith("/") ? request.url.slice(1) : "";
  const Location = siteUrl(request.socket.localPort, "/", room) + route;
  response.writeHead(302, { Location, "Cache-Control": "no-store" }).end();
  return true;
}

function hosting(folder, base) {
  // `dev` looks at the disk on each request, so a rebuild needs no restart.
  const files = sirv(folder, { dev: true, etag: true });
  // These files are named after their contents, so a browser need never ask about one twice.
  const lasting = sirv(folder, {
    dev: true,
    setHeaders: (response) => response.setHeader("Cache-Control", "max-age=31536000, immutable"),
  });

  const notFound = (response) => {
    const page = path.join(folder, "404.html");
    response.writeHead(404, { "Content-Type": "text/html;charset=utf-8" });
    response.end(existsSync(page) ? readFileSync(page) : "Not found");
  };

  return (request, response) => {
    const [, route, query] = /^([^?]*)(.*)$/s.exec(request.url);
    if (!`${route}/`.startsWith(base) || route.startsWith("//")) return notFound(response);

    const inside = route.slice(base.length - 1);
    const tidy = path.posix.normalize(`${inside}/`) === `${inside}/` && !inside.includes("\\");
    if (tidy && existsSync(path.join(folder, inside, "index.html"))) {
      return response.writeHead(301, { Location: `${route}/${query}` }).end();
    }
    request.url = inside + query;
    const send = inside.startsWith("/_astro/") ? lasting : files;
    return send(request, response, () => notFound(response));
  };
}

/**
 * Serves `folder` under `base`, as a static host would: gzip, a redirect to the trailing slash, and
 * 404.html with status 404. It listens on `host`, which is loopback unless given. Port 0 takes any
 * free port. `room` is the name by which other devices reach this one, if they can.
 * @param {{ folder: string, base?: string, port?: number, host?: string, room?: string }} site
 * @returns {Promise<{ url: string, close: () => Promise<void> }>}
 */
export async function serveSite({ folder, base = "/", port = 0, host = LOOPBACK, room }) {
  const gzip = compression({ level: 6, threshold: 0, mimes: /text|javascript|json|xml/i });
  const answer = hosting(path.resolve(folder), slashed(base));
  const server = createServer((request, response) => {
    if (sentToRoom(request, response, room)) return;
    gzip(request, response, () => answer(request, response));
  });
  await once(server.listen(port, host), "listening");
  return {
    url: siteUrl(server.address().port, base, room ?? host),
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
