import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Page } from "@playwright/test";
import type Axe from "axe-core";

declare const window: { axe?: typeof Axe; loadAxe?: () => void };

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
/** Unless told not to, axe writes out the HTML of every element that passes. */
const DEFINE_LOADER = `void (window.loadAxe = () => { ${AXE}\naxe.configure({ noHtml: true }) })`;

/** Only an experimental rule, which is off, needs axe to fetch the stylesheets. */
const OPTIONS: Axe.RunOptions = {
  resultTypes: ["violations"],
  preload: { assets: ["media"] },
  selectors: false,
  elementRef: true,
};

const TARGET_SIZE = { "target-size": { enabled: true } };
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** For a tab that will check many pages: the browser then compiles axe once. */
export async function keepAxe(page: Page): Promise<void> {
  await page.addInitScript(DEFINE_LOADER);
}

/**
 * Makes each formula one run of text, in the colour that all its parts inherit. Those parts are
 * most of a lesson's elements, and of axe's time. One in a name stays, since text would pass for
 * a name that the formula does not give.
 * Returns the function that puts them back.
 */
function flattenFormulas(): () => void {
  const plain =
    ".katex:not(:has([style*=color]), :is(a, button, label, summary, h1, h2, h3, th) *)";
  const kept = [...document.querySelectorAll(plain)].map((formula) => {
    const parts = [...formula.childNodes];
    formula.replaceChildren(formula.querySelector(".katex-html")?.textContent ?? "");
    return () => formula.replaceChildren(...parts);
  });
  return () => kept.forEach((putBack) => putBack());
}

/** One run of axe, as a line for each rule that fails. */
function runAxe(page: Page, rules: Axe.RunOptions): Promise<string[]> {
  return page.evaluate(
    async (options) => {
      if (window.axe === undefined) window.loadAxe!();
      const { violations } = await window.axe!.run(document, options);
      return violations.map(({ id, nodes }) => {
        const { element, failureSummary } = nodes[0]!;
        const place = (element?.closest("figure[id]") ?? element?.closest("[id]"))?.id ?? "";
        return `${id} ×${nodes.length}, first in #${place}: ${element?.outerHTML.slice(0, 240)} ${failureSummary}`;
      });
    },
    { ...OPTIONS, ...rules },
  );
}

/** What a translator can get wrong: a name that is empty, repeated, or unlike its visible label. */
const WORDING_RULES = [
  "button-name",
  "link-name",
  "label",
  "empty-heading",
  "label-content-name-mismatch",
  "landmark-unique",
  "html-lang-valid",
  "valid-lang",
];

/** For a translation, whose elements and colours are those of its English. */
export function wordingViolations(page: Page): Promise<string[]> {
  return runAxe(page, { runOnly: WORDING_RULES });
}

/** What axe finds in the page as it stands, in both themes. */
export async function axeViolations(page: Page): Promise<string[]> {
  if (await page.evaluate(() => !window.loadAxe)) await page.evaluate(DEFINE_LOADER);
  const inTheme = async (theme: "light" | "dark", rules: Axe.RunOptions): Promise<string[]> => {
    await page.emulateMedia({ colorScheme: theme, reducedMotion: "reduce" });
    return (await runAxe(page, rules)).map((fault) => `${theme}: ${fault}`);
  };
  const formulas = await page.evaluateHandle(flattenFormulas);
  // A theme changes nothing but colours, so only one of the two needs every rule.
  const dark = await inTheme("dark", { runOnly: COLOUR_RULES });
  const light = await inTheme("light", { rules: TARGET_SIZE });
  await formulas.evaluate((putBack) => putBack());
  return [...dark, ...light];
}
