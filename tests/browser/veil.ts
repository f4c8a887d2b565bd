/**
 * A test's page is laid out, painted and pressed as usual, but is transparent, so the browser fills
 * in no pixels. With no graphics card those would be a tenth of the work.
 */
import type { BrowserContext, Page, TestInfo } from "@playwright/test";

export async function veil(context: BrowserContext): Promise<void> {
  await context.addInitScript(() => {
    if (window !== top) return;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("@media screen { html:not([data-unveiled]) { opacity: 0 } }");
    document.adoptedStyleSheets.push(sheet);
  });
}

/** Shows the page until it is left, as a screenshot needs. */
export function unveil(page: Page): Promise<void> {
  return page.evaluate(() => document.documentElement.setAttribute("data-unveiled", ""));
}

/** Shows it for one check, which would pass over whatever is transparent. */
export async function unveiled<T>(page: Page, look: () => Promise<T>): Promise<T> {
  await unveil(page);
  const seen = await look();
  await page.evaluate(() => document.documentElement.removeAttribute("data-unveiled"));
  return seen;
}

/** Leaves a picture of the page with a test that has failed. */
export async function pictureFailure(page: Page, info: TestInfo): Promise<void> {
  if (info.status === info.expectedStatus || page.isClosed()) return;
  const path = info.outputPath(`failed-${info.attachments.length + 1}.png`);
  await unveil(page);
  await page.screenshot({ path });
  await info.attach("screenshot", { path });
}
