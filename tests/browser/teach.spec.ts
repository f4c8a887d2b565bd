import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./fixture";
import { button, visit } from "./reader";

const step = (page: Page, title: string): Locator =>
  page.locator(".step").filter({ hasText: title }).first();

test("a plan's clock runs on from step to step, and its answers are the solver's", async ({
  page,
}) => {
  await visit(page, "teach/");
  const clocks = page.locator("[data-plan]").first().locator("[data-step-minutes]");
  await expect(clocks).toHaveText("0:00 0:04 0:11 0:15 0:22 0:30 0:34 0:39 0:43".split(" "));
  await expect(step(page, "Start from the end")).toContainText("1, 5, 9, 13, 17, 21");
  await expect(step(page, "Change the numbers")).toContainText("First: take 4 and leave 26", {
    useInnerText: true,
  });
});

test("a step opens on the projector, and on phones in Discover mode", async ({ page }) => {
  await visit(page, "teach/");
  const row = step(page, "One row, with a limit");
  await expect(row.getByRole("link", { name: /^Pupils’ link/ })).toHaveAttribute(
    "href",
    /\/lessons\/one-row\/\?P=21&n=3&spoilers=off&v=1#play$/,
  );
  await row.getByRole("button", { name: /^QR code/ }).click();
  await expect(page.getByRole("dialog").getByRole("img")).toBeVisible();
  await page.keyboard.press("Escape");

  const opened = page.context().waitForEvent("page");
  await row.getByRole("link", { name: /^Present/ }).click();
  const projector = await opened;
  await expect(projector.getByRole("navigation", { name: "Presentation" })).toBeVisible();
  await expect(projector.locator("#play [data-heaps]")).toHaveAttribute("data-heaps", "21");
});

test("Discover mode hides the answers to expect", async ({ page }) => {
  await visit(page, "teach/?spoilers=off");
  await expect(page.locator("[data-value=losingSizes]:visible")).toHaveCount(0);
  expect(await page.locator("main").innerText()).not.toMatch(/1,\s5(?:,| and)\s9|1,\s4,\s5/);
});

test("a misconception's position can be played", async ({ page }) => {
  await visit(page, "teach/#largest-row");
  await button(page.locator("#two-four-five"), "Take 1 from row 1").press("Enter");
  await expect(page).toHaveURL(/two-four-five\.moves=1-1/);
});

test("the form builds a class link, and explains a number that it cannot use", async ({ page }) => {
  await visit(page, "teach/#class-link");
  const form = page.locator("[data-class-link]");
  const link = form.getByRole("textbox", { name: "Class link" });
  const sticks = form.getByRole("textbox", { name: "Sticks in the row" });
  await form.getByRole("combobox", { name: "Lesson" }).selectOption("one-row");
  const section = form.getByRole("combobox", { name: "Section" });
  await section.selectOption("answer-every-move");
  await sticks.fill("37");
  await expect(form.frameLocator("iframe").locator("[data-heaps]")).toHaveAttribute(
    "data-heaps",
    "37",
  );
  await section.selectOption("practice");
  await expect(sticks).toBeHidden();
  await expect(link).not.toHaveValue(/P=/);

  await section.selectOption("any-row-any-limit");
  await expect(form.locator("[data-cover-note]:visible")).toContainText("pupils must press");
  await sticks.fill("99");
  await expect(form.getByRole("alert")).toContainText("60");
  await expect(link).toHaveCount(0);

  await sticks.fill("30");
  await expect(form.getByRole("alert")).toHaveCount(0);
  await expect(link).toHaveValue(/\/one-row\/\?P=30&n=3&v=1&spoilers=off#any-row-any-limit$/);
  await expect(form.getByRole("img", { name: "QR code of the link" })).toBeVisible();

  await page.goto(`http://${await form.locator(".short b").innerText()}`);
  await expect(page).toHaveURL(/\/one-row\/\?P=30&spoilers=off#any-row-any-limit$/);
});

test("one plan prints alone", async ({ page }) => {
  await visit(page, "teach/");
  await page.evaluate(() => (window.print = () => undefined));
  await button(page, "Print this plan").first().click();
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("heading")).toHaveText(["A 50-minute class"]);
  await expect(page.locator(".step:visible")).toHaveCount(9);
});
