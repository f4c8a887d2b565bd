import path from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { serveSite } from "../../scripts/static-server.js";
import { scratchFolder } from "./scratch-folder";

const SCRIPT = Array.from({ length: 100_000 }, (_, line) => `f(${line * line});`).join("\n");

async function served(base: string) {
  const root = scratchFolder({
    "site/index.html": "home",
    "site/404.html": "lost",
    "site/lessons/index.html": "contents",
    "site/app.js": SCRIPT,
    "site/_astro/app.1a2b3c4d.js": "f();",
    "site/font.woff2": "font",
    "outside.txt": "outside",
  });
  const { url, close } = await serveSite({ folder: path.join(root, "site"), base });
  onTestFinished(close);
  return (route: string, headers: Record<string, string> = {}) =>
    fetch(new URL(route, url), { redirect: "manual", headers });
}

describe.each(["/", "book", "/a/b/"])("under %s", (base) => {
  test("pages are served, and a missing one gets 404.html", async () => {
    const get = await served(base);
    for (const [route, status, text] of [
      ["", 200, "home"],
      ["lessons/?heaps=1", 200, "contents"],
      ["nowhere/", 404, "lost"],
      ["%", 404, "lost"],
      ["%00", 404, "lost"],
      ["_astro", 404, "lost"],
      ["app.js/x", 404, "lost"],
      ["x".repeat(5000), 404, "lost"],
      ["..%2Foutside.txt", 404, "lost"],
    ] as const) {
      const response = await get(route);
      expect([route, response.status, await response.text()]).toEqual([route, status, text]);
    }
  });

  test("a folder is redirected to its trailing slash, with its query", async () => {
    const response = await (await served(base))("lessons?heaps=1");
    expect(response.status).toBe(301);
    expect(response.headers.get("location")).toMatch(/\/lessons\/\?heaps=1$/);
  });
});

test("a link that forgets the base path is broken", async () => {
  const get = await served("/book/");
  for (const route of ["/", "/lessons/", "/bookish/"]) expect((await get(route)).status).toBe(404);
});

test("only files that are named after their contents are cached for long", async () => {
  const get = await served("/book/");
  const caching = async (route: string) => (await get(route)).headers.get("cache-control");
  expect(await caching("_astro/app.1a2b3c4d.js")).toContain("immutable");
  for (const route of ["", "app.js", "_astro/gone.js"]) {
    expect((await caching(route)) ?? "").not.toContain("max-age");
  }
});

test("text is gzipped and fonts are not", async () => {
  const get = await served("/");
  const script = await get("app.js");
  expect(script.headers.get("content-encoding")).toBe("gzip");
  expect(await script.text()).toBe(SCRIPT);
  expect((await get("font.woff2")).headers.get("content-encoding")).toBeNull();
});

const SIZE = SCRIPT.length;

test.each(
  [
    ["bytes=0-0", 206, `0-0/${SIZE}`, "f"],
    ["bytes=2-6", 206, `2-6/${SIZE}`, SCRIPT.slice(2, 7)],
    ["bytes=-5", 206, `${SIZE - 5}-${SIZE - 1}/${SIZE}`, SCRIPT.slice(-5)],
    [`bytes=${SIZE - 2}-${SIZE + 9}`, 206, `${SIZE - 2}-${SIZE - 1}/${SIZE}`, ");"],
    [`bytes=-${SIZE + 1}`, 206, `0-${SIZE - 1}/${SIZE}`, SCRIPT],
    ["bytes=10-5", 416, `*/${SIZE}`, ""],
    ["bytes=-0", 416, `*/${SIZE}`, ""],
    [`bytes=${SIZE}-`, 416, `*/${SIZE}`, ""],
    ["bytes=0-1,5-6", 200, null, SCRIPT],
    ["bytes=x", 200, null, SCRIPT],
    ["lines=1-2", 200, null, SCRIPT],
  ].map(([range, status, part, text]) => ({ range: String(range), status, part, text })),
)(
  "$range is answered with $status, uncompressed, and the server lives on",
  async ({ range, status, part, text }) => {
    const get = await served("/");
    const response = await get("app.js", { range, "accept-encoding": "gzip" });
    expect(response.status).toBe(status);
    expect(response.headers.get("content-range")).toBe(part && `bytes ${part}`);
    expect(response.headers.get("content-encoding")).toBeNull();
    expect(await response.text()).toBe(text);
    expect(await (await get("")).text()).toBe("home");
  },
);

test("a range of a file that has since changed gets the whole file", async () => {
  const response = await (await served("/"))("", { range: "bytes=0-1", "if-range": '"old"' });
  expect([response.status, await response.text()]).toEqual([200, "home"]);
});

test("a page that the browser has is not sent again", async () => {
  const get = await served("/");
  const etag = (await get("")).headers.get("etag")!;
  expect((await get("", { "if-none-match": etag, "cache-control": "max-age=0" })).status).toBe(304);
});
