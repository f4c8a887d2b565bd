import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { ROOT } from "../../scripts/run.js";
import { serveSite } from "../../scripts/static-server.js";
import { addressesIn, brokenAmong } from "./addresses";
import { bestIn, expectHeaps, playToEnd, status } from "./board";
import { embedsByLesson, isEmbed, pagesIn } from "./built-site";
import { test as base, expect } from "./fixture";
import { copyLink, option, unfold, untilLive, visit } from "./reader";
import { saveFrom } from "./saving";

const BASE_PATH = "/maths/nim/";
const SITE_URL = "https://school.example";
const HOME = SITE_URL + BASE_PATH;

/** A second build of the site, served under `BASE_PATH` and nowhere else. */
const test = base.extend<object, { site: { url: string; folder: string; pages: string[] } }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here
    async ({}, use, { project }) => {
      const folder = path.join(project.outputDir, "under-base-path");
      await promisify(execFile)(
        process.execPath,
        ["scripts/astro.js", "build", "--outDir", folder],
        { cwd: ROOT, env: { ...process.env, BASE_PATH, SITE_URL } },
      );
      const { url, close } = await serveSite({ folder, base: BASE_PATH });
      await use({ url, folder, pages: pagesIn(folder) });
      await close();
    },
    { scope: "worker", timeout: 600_000 },
  ],
  baseURL: ({ site }, use) => use(site.url),
});

// In one worker, so that there is one build.
test.describe.configure({ mode: "default", timeout: 240_000 });

test("under a base path, a game is played and its link opens", async ({ page, newVisitor }) => {
  await visit(page, "");
  await page.getByRole("link", { name: "Start the course" }).click();
  await page.waitForURL(`**${BASE_PATH}lessons/sticks/`);
  await untilLive(page);
  const figure = page.locator("#challenge");
  await option(figure, "Who starts", "Computer").click();
  await playToEnd(figure, bestIn("misere"));
  await expect(status(figure)).toContainText("You win!");

  const link = await copyLink(page, "challenge");
  expect(link.pathname).toBe(`${BASE_PATH}lessons/sticks/`);
  const student = await newVisitor();
  await visit(student, link.href);
  await expectHeaps(student.locator("#challenge"), "0,0,0,0");
});

test("under a base path, every page loads and every address leads somewhere", async ({
  page,
  site,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const addresses: string[] = [];
  const oneEmbedEach = [...embedsByLesson(site.pages).values()].map(([first]) => first);
  for (const pagePath of site.pages) {
    if (isEmbed(pagePath) && !oneEmbedEach.includes(pagePath)) {
      const url = site.url + pagePath;
      addresses.push(...(await addressesIn(page, { url, html: await (await fetch(url)).text() })));
    } else {
      await visit(page, pagePath);
      await unfold(page);
      addresses.push(...(await addressesIn(page)));
    }
  }
  expect(addresses).toContain(`${site.url}play/nim/`);
  expect(await brokenAmong(site.url, [...new Set(addresses)])).toEqual([]);
});

test("the sitemap, canonical and hreflang links give each real page's public address", ({
  site,
}) => {
  const read = (file: string) => readFileSync(path.join(site.folder, file), "utf8");
  const linksOf = (address: string) =>
    Object.fromEntries(
      [
        ...read(`${address}index.html`).matchAll(
          /<link rel="(?:canonical|alternate" hreflang="([^"]+))" href="([^"]+)">/g,
        ),
      ].map(([, language = "canonical", href]) => [language, href]),
    );
  const real = site.pages
    .filter((address) => address !== "404.html" && !isEmbed(address))
    .filter((address) => !read(`${address}index.html`).includes(" data-stand-in"))
    .map((address) => address.replace("./", ""));

  const listed = [...read("sitemap.xml").matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => url);
  expect(listed.sort()).toEqual(real.map((address) => HOME + address).sort());
  for (const address of real) expect(linksOf(address).canonical).toBe(HOME + address);

  const english = `${HOME}lessons/sticks/`;
  const versions = { en: english, "x-default": english, "pt-BR": `${HOME}pt-br/lessons/sticks/` };
  expect(linksOf("lessons/sticks/")).toEqual({ ...versions, canonical: english });
  expect(linksOf("pt-br/lessons/sticks/")).toEqual({ ...versions, canonical: versions["pt-BR"] });
  // An untranslated lesson has no other version, and its stand-in claims to be none.
  expect(linksOf("lessons/cash/")).toEqual({ canonical: `${HOME}lessons/cash/` });
  expect(linksOf("pt-br/lessons/cash/")).toEqual({});
  expect(read("index.html")).toContain(`content="${HOME}preview.png"`);
});

test("under a base path, the saved course works with no network", async ({ browser, site }) => {
  const { url, close } = await serveSite({ folder: site.folder, base: BASE_PATH });
  const page = await browser.newPage({ baseURL: url });
  await saveFrom(page, "offline/", "Save the course").finally(close);
  await visit(page, "lessons/one-row/?P=30");
  await expectHeaps(page.locator("#any"), "30");
  await page.close();
});
