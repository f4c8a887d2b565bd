/** The site under a reader's own settings: zoom, forced colours and reduced motion. */
import type { Locator, Page } from "@playwright/test";
import { expectHeaps, stick } from "./board";
import { expect, test } from "./fixture";
import { layoutFaults } from "./layout";
import { button, option, unfold, visit } from "./reader";
import { unveil } from "./veil";

const GAME = "play/nim/?heaps=3,4,5&opponent=friend";

test.describe("at 200% zoom on a laptop", () => {
  // What zoom does to a window of 1280 × 720, less the browser's own bars.
  test.use({ viewport: { width: 640, height: 300 }, deviceScaleFactor: 2 });

  test("nothing is cut off, and menus and dialogs can be reached", async ({ page }) => {
    for (const path of ["lessons/", "lessons/nim-sum/", GAME]) {
      await visit(page, path);
      await unfold(page);
      expect.soft(await layoutFaults(page), path).toEqual([]);
    }
    const figure = page.locator("#board");
    await stick(figure, 2, 1).click();
    await expectHeaps(figure, "1,4,5");
    await button(figure, "More").click();
    await button(figure, "Share or embed…").click();
    await page.getByLabel("Keep my numbers").uncheck();
    await button(page, "Close").click();
    await page.getByText("Menu", { exact: true }).click();
    await button(page, "Search").click();
    await expect(page.getByRole("searchbox")).toBeInViewport({ ratio: 1 });
  });
});

/** The share of a picture's pixels with a contrast of 3 against `other`, or else against the page. */
async function shareStandingOut(page: Page, picture: Buffer, other?: Buffer): Promise<number> {
  return page.evaluate(
    async (pictures) => {
      const [seen, against] = await Promise.all(
        pictures.map(async (base64) => {
          const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
          await image.decode();
          const pen = new OffscreenCanvas(image.width, image.height).getContext("2d")!;
          pen.drawImage(image, 0, 0);
          const { data } = pen.getImageData(0, 0, image.width, image.height);
          const light = (at: number) => (data[at]! / 255) ** 2.2;
          return Array.from(
            { length: data.length / 4 },
            (_, n) => 0.2126 * light(4 * n) + 0.7152 * light(4 * n + 1) + 0.0722 * light(4 * n + 2),
          );
        }),
      );
      const ground = matchMedia("(prefers-color-scheme: dark)").matches ? 0 : 1;
      const standing = seen!.filter((light, n) => {
        const pair = [light + 0.05, (against?.[n] ?? ground) + 0.05];
        return Math.max(...pair) / Math.min(...pair) >= 3;
      });
      return standing.length / seen!.length;
    },
    [picture, ...(other ? [other] : [])].map((png) => png.toString("base64")),
  );
}

async function inked(target: Locator): Promise<number> {
  return shareStandingOut(target.page(), await target.screenshot());
}

test("in forced colours, sticks, marks, switches and the focus can be seen", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active", reducedMotion: "reduce" });
  await visit(page, "lessons/one-row/#any");
  await unfold(page);
  await unveil(page);
  const figure = page.locator("#any");

  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    const match = figure.locator("[data-heaps] [class*=_stick_]").first();
    expect.soft(await inked(match), `${colorScheme} stick`).toBeGreaterThan(0.4);

    const mark = (outcome: string) => figure.locator(`[data-outcome=${outcome}]`).first();
    expect.soft(await inked(mark("P")), `${colorScheme} filled square`).toBeGreaterThan(0.7);
    const ring = await inked(mark("N"));
    expect.soft(ring, `${colorScheme} open ring`).toBeGreaterThan(0.05);
    expect.soft(ring, `${colorScheme} open ring`).toBeLessThan(0.4);

    // Many figures draw a bar or a cell as nothing but a background.
    await figure.locator("[data-frame]").evaluate((frame) => {
      frame.insertAdjacentHTML(
        "beforeend",
        '<p id="bar" style="height:1rem;background:var(--ink)">',
      );
    });
    expect.soft(await inked(page.locator("#bar")), `${colorScheme} bar`).toBeGreaterThan(0.8);
    await page.locator("#bar").evaluate((bar) => bar.remove());

    const edgeOf = async (name: string) => {
      const label = option(figure, "Who starts", name).locator("..");
      await label.scrollIntoViewIfNeeded();
      const { x, y, width } = (await label.boundingBox())!;
      const clip = { x: x + width / 4, y: y - 2, width: width / 2, height: 5 };
      return shareStandingOut(page, await page.screenshot({ clip }));
    };
    const chosen = (await edgeOf("You")) - (await edgeOf("Computer"));
    expect.soft(chosen, `${colorScheme} switch`).toBeGreaterThan(0.15);

    const move = stick(figure, 1, 1);
    const slot = move.locator("..");
    const resting = await slot.screenshot();
    await move.press("Shift");
    const focused = await shareStandingOut(page, await slot.screenshot(), resting);
    expect.soft(focused, `${colorScheme} focus`).toBeGreaterThan(0.05);
    await move.blur();
  }
});

test("with reduced motion, nothing moves that otherwise would", async ({ page }) => {
  await page.addInitScript(() => {
    const moved: string[] = [];
    Object.assign(window, { moved });
    for (const type of ["animationstart", "transitionrun"]) {
      addEventListener(type, () => moved.push(type), { capture: true });
    }
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...args) {
      moved.push("animate");
      return animate.apply(this, args);
    };
  });
  const movements = () =>
    page.evaluate(async () => {
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      return (window as unknown as { moved: string[] }).moved.splice(0);
    });
  // A heap's sticks fly in by script, and a stick that is taken leaves by CSS.
  const play = async (reducedMotion: "reduce" | "no-preference") => {
    await page.emulateMedia({ reducedMotion });
    await visit(page, "lessons/grundy/#three-games");
    await button(page.locator("#three-games"), "Turn into a heap").first().click();
    const flights = await movements();
    await visit(page, GAME);
    await stick(page.locator("#board"), 1, 1).click();
    await expectHeaps(page.locator("#board"), "2,4,5");
    return [...flights, ...(await movements())];
  };
  expect(await play("reduce")).toEqual([]);
  expect(await play("no-preference")).toEqual(
    expect.arrayContaining(["animate", "animationstart"]),
  );
});
