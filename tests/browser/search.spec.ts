import { axeViolations } from "./accessibility";
import { PHONE, expect, test } from "./fixture";
import { button, visit } from "./reader";

for (const { path, open, query, lands } of [
  {
    path: "",
    open: "Search",
    query: "calendar",
    lands: /(?<!pt-br)\/lessons\/one-row\/\?read=all#fold-the-numbers$/,
  },
  {
    path: "pt-br/",
    open: "Buscar",
    query: "calendário",
    lands: /pt-br\/lessons\/one-row\/\?read=all#fold-the-numbers$/,
  },
]) {
  test(`“${query}” loads search only when opened, and lands on its section`, async ({ page }) => {
    const loaded: string[] = [];
    page.on("request", (request) => loaded.push(request.url()));
    await visit(page, path);
    expect(loaded.filter((url) => /pagefind|\/search\./.test(url))).toEqual([]);

    await button(page, open).click();
    await page.getByRole("searchbox").fill(query);
    await expect(page.getByRole("dialog").getByRole("link").first()).toBeVisible();
    expect(await axeViolations(page)).toEqual([]);
    await page.keyboard.press("Enter");
    await expect(page).toHaveURL(lands);
    await expect(page.locator("#fold-the-numbers")).toBeInViewport();
  });
}

test("a query stays text, and Discover mode shows no excerpts", async ({ page }) => {
  await visit(page, "?spoilers=off");
  await button(page, "Search").click();
  const dialog = page.getByRole("dialog");
  await page.getByRole("searchbox").fill("<xq>zzqj</xq>");
  await expect(dialog.getByRole("status")).toHaveText("Nothing found for “<xq>zzqj</xq>”.");
  await page.getByRole("searchbox").fill("calendar");
  await expect(dialog.getByRole("link").first()).toHaveAttribute("href", /spoilers=off#/);
  await expect(dialog.locator("mark")).toHaveCount(0);
});

test("a glossary term opens in place, inside a phone's screen", async ({ newVisitor }) => {
  const page = await newVisitor(PHONE);
  await visit(page, "lessons/sticks/");
  const term = page.locator("[data-term][href$='#force-a-win']");
  await term.tap();
  const card = page.getByRole("note");
  await expect(card).toContainText("whatever the other player does");
  const { x, width } = (await card.boundingBox())!;
  expect([x >= 0, x + width <= 360]).toEqual([true, true]);
  await term.press("Escape");
  await expect(card).toHaveCount(0);
  await term.press("Enter");
  await card.getByRole("link").tap();
  await expect(page.getByRole("heading", { name: "Force a win" })).toBeInViewport();
});

for (const lost of ["index/*", "pagefind.js*", "wasm.*"]) {
  test(`search says when ${lost} did not arrive, and recovers`, async ({
    page,
    context,
    faults,
  }) => {
    await context.route(`**/pagefind/${lost}`, (route) => route.abort());
    await visit(page, "glossary/");
    await button(page, "Search").click();
    await page.getByRole("searchbox").fill("calendar");
    const dialog = page.getByRole("dialog");
    await expect(dialog.getByRole("status")).toContainText("could not be loaded");
    await context.unrouteAll();
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(dialog.getByRole("link").first()).toBeVisible();
    faults.length = 0;
  });
}

test("closing a search that was opened from the menu leaves the focus on the menu", async ({
  newVisitor,
}) => {
  const page = await newVisitor(PHONE);
  await visit(page, "glossary/");
  const menu = page.locator("[data-site-menu] summary");
  await menu.press("Enter");
  await button(page, "Search").press("Enter");
  await page.getByRole("searchbox").press("Escape");
  await expect(menu).toBeFocused();
});
