import type { Locator, Page } from "@playwright/test";
import { axeViolations } from "./accessibility";
import { expectHeaps, status, stick } from "./board";
import { PHONE, expect, test } from "./fixture";
import { scan } from "./qr-code";
import { button, visit } from "./reader";

const MID_GAME = "lessons/one-row/?P=30&n=4&any.moves=1-4,1-2";

async function openPanel(page: Page, id: string): Promise<Locator> {
  await button(page.locator(`#${id}`), "More").click();
  await button(page.locator(`#${id}`), "Share or embed…").click();
  return page.getByRole("dialog");
}

test("the panel's link, QR code and iframe carry the state, or leave it out", async ({
  page,
  baseURL,
  newVisitor,
}) => {
  await visit(page, `${MID_GAME}#any`);
  const panel = await openPanel(page, "any");
  const link = panel.getByRole("textbox", { name: "Link", exact: true });
  const iframe = panel.getByLabel("Embed in your own page");
  expect(await scan(panel.getByRole("img"))).toBe(await link.inputValue());
  await expect(iframe).toHaveValue(/^<iframe src="[^"]+\/embed\/one-row\/any\/\?[^"]*P=30/);
  expect(await axeViolations(page)).toEqual([]);

  const student = await newVisitor();
  await visit(student, await link.inputValue());
  await expectHeaps(student.locator("#any"), "24");

  await panel.getByLabel("Keep my numbers").uncheck();
  await expect(link).toHaveValue(`${baseURL}lessons/one-row/#any`);
  await panel.getByLabel("Hide answers").check();
  await expect(link).toHaveValue(`${baseURL}lessons/one-row/?spoilers=off#any`);
  await expect(iframe).toHaveValue(/embed\/one-row\/any\/\?spoilers=off"/);

  await button(panel, "Fill the screen").click();
  const { height } = (await panel.getByRole("img").boundingBox())!;
  expect(height).toBeGreaterThan(page.viewportSize()!.height * 0.75);
});

test("a section's short address leads to it", async ({ page, newVisitor }) => {
  await visit(page, "lessons/one-row/");
  await page.locator("[data-action=copy][data-target=fold-the-numbers]").click();
  await button(page, "QR code and more").click();
  const short = await page.getByRole("dialog").locator(".short b").innerText();
  expect(short).toMatch(/\/23$/);

  const student = await newVisitor(PHONE);
  await student.goto(`http://${short}?spoilers=off`);
  await expect(student).toHaveURL(/lessons\/one-row\/\?spoilers=off#fold-the-numbers$/);
  await expect(student.locator("#fold-the-numbers")).toBeInViewport();
});

test("with no clipboard, copying selects the text in a field", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "clipboard", { value: undefined }),
  );
  const selected = () =>
    page.evaluate(() => {
      const { value, selectionStart, selectionEnd } = document.activeElement as HTMLInputElement;
      return value.slice(selectionStart!, selectionEnd!);
    });
  await visit(page, "lessons/sticks/");
  await page.locator("[data-action=copy][data-target=rules]").click();
  await expect
    .poll(selected)
    .toMatch(/^http.*lessons\/sticks\/\?challenge.heaps=1,3,5,7&.*#rules$/);
  await button(await openPanel(page, "challenge"), "Copy code").click();
  await expect.poll(selected).toMatch(/^<iframe.*<\/iframe><script>.*<\/script>$/);
  await expect(page.getByRole("dialog")).toContainText("It is selected. Copy it from the box.");
});

test("a win is offered to a friend through the share sheet, without its moves or its seat", async ({
  page,
  baseURL,
}) => {
  const shared: { url: string }[] = [];
  await page.exposeFunction("noteShare", (data: { url: string }) => shared.push(data));
  await page.addInitScript("navigator.share = (data) => noteShare(data)");
  await visit(page, "play/nim/?heaps=2,2&first=computer&moves=1-2");
  const board = page.locator("#board");
  await expect(button(board, "Challenge a friend")).toHaveCount(0);
  await stick(board, 2, 2).click();
  await expect(status(board)).toContainText("You win!");
  await button(board, "Challenge a friend").click();
  await expect
    .poll(() => shared[0]?.url)
    .toBe(`${baseURL}play/nim/?heaps=2,2&play=normal&opponent=perfect&spoilers=off`);
});
