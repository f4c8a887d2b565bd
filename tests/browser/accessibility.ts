import type { Page } from "@playwright/test";
import type { AxeResults } from "axe-core";
import { AXE, type SharedLayout } from "./quick-axe";

declare const axe: SharedLayout & {
  run(part: unknown, options: unknown): Promise<AxeResults>;
};

/** Only an experimental rule, which is off, needs axe to fetch the stylesheets. */
const OPTIONS = { resultTypes: ["violations"], preload: { assets: ["media"] } };

const EVERY_RULE = { rules: { "target-size": { enabled: true } } };
/** A theme changes nothing but colours, so only one of the two needs every rule. */
export const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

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

/** One run of whichever axe the page holds, as a line for each rule that fails. */
export async function runAxe(page: Page, rules: object = EVERY_RULE): Promise<string[]> {
  const violations: AxeResults["violations"] = await page.evaluate(
    async (options) => (await axe.run(document, options)).violations,
    { ...OPTIONS, ...rules },
  );
  return violations.map(({ id, nodes }) => {
    const { target, html, failureSummary } = nodes[0]!;
    return `${id} ×${nodes.length}, first at ${target}: ${html.slice(0, 160)} ${failureSummary}`;
  });
}

/** The dark theme's faults, and how many elements fail in the light one, if that is known. */
export async function auditQuickly(page: Page): Promise<{ dark: string[]; count?: number }> {
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  await page.evaluate(() => axe.holdLayout());
  const dark = await runAxe(page);
  await page.emulateMedia({ colorScheme: "light" });
  return { dark, count: await page.evaluate((rules) => axe.countRecoloured(rules), COLOUR_RULES) };
}

/** What axe finds in the page as it stands, in both themes. */
export async function axeViolations(page: Page): Promise<string[]> {
  if (await page.evaluate(() => !("axe" in window))) await page.evaluate(AXE);
  const { dark, count } = await auditQuickly(page);
  const light = count === 0 ? [] : await runAxe(page, { runOnly: COLOUR_RULES });
  return [...dark.map((fault) => `dark: ${fault}`), ...light.map((fault) => `light: ${fault}`)];
}
