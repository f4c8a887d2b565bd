import type { Page } from "@playwright/test";
import type { AxeResults } from "axe-core";
import { AXE } from "./quick-axe";

declare const axe: { run(part: unknown, options: unknown): Promise<AxeResults> };

/** Only an experimental rule, which is off, needs axe to fetch the stylesheets. */
const OPTIONS = { resultTypes: ["violations"], preload: { assets: ["media"] } };

/** A theme changes nothing but colours, so only one of the two needs every rule. */
const RULES = {
  dark: { runOnly: ["color-contrast", "link-in-text-block"] },
  light: { rules: { "target-size": { enabled: true } } },
};

/** For a tab that will check many pages: the browser then compiles axe once. */
export async function keepAxe(page: Page): Promise<void> {
  await page.addInitScript(AXE);
}

/**
 * Makes each drawn formula one run of text, in the colour that all its parts inherit. That is most
 * of a lesson's elements, and of axe's time. The MathML, which screen readers get, stays.
 */
export function flattenFormulas(page: Page): Promise<void> {
  return page.evaluate(() => {
    for (const drawn of document.querySelectorAll(".katex-html")) {
      if (!drawn.querySelector("[style*=color]")) drawn.replaceChildren(drawn.textContent ?? "");
    }
  });
}

/** What axe finds in the page as it stands, in both themes. */
export async function axeViolations(page: Page): Promise<string[]> {
  if (await page.evaluate(() => !("axe" in window))) await page.evaluate(AXE);
  const found: string[] = [];
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const violations: AxeResults["violations"] = await page.evaluate(
      async (options) => (await axe.run(document, options)).violations,
      { ...OPTIONS, ...RULES[colorScheme] },
    );
    for (const { id, nodes } of violations) {
      const { target, html, failureSummary } = nodes[0]!;
      const first = `${target}: ${html.slice(0, 160)} ${failureSummary}`;
      found.push(`${colorScheme}: ${id} ×${nodes.length}, first at ${first}`);
    }
  }
  return found;
}
