import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { BrowserContext, Page } from "@playwright/test";
import type Axe from "axe-core";
import { unveiled } from "./veil";

declare const window: { axe?: typeof Axe; opener?: { axe?: typeof Axe } };

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/**
 * Loaded as in Node, with no window, axe takes that of whichever element it is given.
 * Unless told not to, it writes out the HTML of every element that passes.
 */
const LOAD_AXE = `{
  const module = { exports: {} };
  (function (window) { ${AXE}\n}).call({});
  window.axe = module.exports;
  window.axe.configure({ noHtml: true });
}`;

/** Only an experimental rule, which is off, needs axe to fetch the stylesheets. */
const OPTIONS: Axe.RunOptions = {
  resultTypes: ["violations"],
  preload: { assets: ["media"] },
  selectors: false,
  elementRef: true,
};

const TARGET_SIZE = { "target-size": { enabled: true } };
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** A tab that will check many pages. Axe stays in the tab that opens it, and so starts only once. */
export async function tabWithAxe(context: BrowserContext): Promise<Page> {
  const opener = await context.newPage();
  // Every build has this file, and it gives the two tabs one origin.
  await opener.goto("favicon.svg");
  await opener.evaluate(LOAD_AXE);
  const opened = opener.waitForEvent("popup");
  await opener.evaluate(() => void open());
  return opened;
}

async function ensureAxe(page: Page): Promise<void> {
  const isThere = await page.evaluate(() => Boolean((window.axe ??= window.opener?.axe)));
  if (!isThere) await page.evaluate(LOAD_AXE);
}

/**
 * The parts of formulas are most of a lesson's elements, and of axe's time, so it is not shown them.
 * One in a name stays whole, since text would pass for a name that the formula does not give.
 */
const PLAIN_FORMULAS =
  ".katex:not(:has([style*=color]), :is(a, button, label, summary, h1, h2, h3, th) *)";

/**
 * Makes each formula one run of text, in the colour that all its parts inherit.
 * Returns the function that puts them back.
 */
function flattenFormulas(plain: string): () => void {
  const kept = [...document.querySelectorAll(plain)].map((formula) => {
    const parts = [...formula.childNodes];
    formula.replaceChildren(formula.querySelector(".katex-html")?.textContent ?? "");
    return () => formula.replaceChildren(...parts);
  });
  return () => kept.forEach((putBack) => putBack());
}

/** The same for rules that measure nothing: axe reads the text, and the page needs no new layout. */
function maskFormulas(plain: string): () => void {
  const formulas = [...document.querySelectorAll(plain)];
  for (const formula of formulas) {
    const text = new Text(formula.querySelector(".katex-html")?.textContent ?? "");
    Object.defineProperty(formula, "childNodes", { value: [text], configurable: true });
  }
  return () => formulas.forEach((formula) => Reflect.deleteProperty(formula, "childNodes"));
}

/** One run of axe, as a line for each rule that fails. */
function runAxe(page: Page, rules: Axe.RunOptions): Promise<string[]> {
  return page.evaluate(
    async (options) => {
      const { violations, incomplete } = await window.axe!.run(document.documentElement, options);
      // Axe would only count a rule that throws as undecided.
      const broken = incomplete.find(({ error }) => error);
      if (broken) throw new Error(`axe could not run ${broken.id}: ${broken.error!.message}`);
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
export async function wordingViolations(page: Page): Promise<string[]> {
  await ensureAxe(page);
  const formulas = await page.evaluateHandle(maskFormulas, PLAIN_FORMULAS);
  const faults = await unveiled(page, () => runAxe(page, { runOnly: WORDING_RULES }));
  await formulas.evaluate((unmask) => unmask());
  return faults;
}

/** A theme changes nothing but colours, so only one of the two needs every rule. */
const RULES = { light: { rules: TARGET_SIZE }, dark: { runOnly: COLOUR_RULES } };

/** What axe finds in the page as it stands, in both themes. It leaves the page in `last`. */
export async function axeViolations(
  page: Page,
  last: "light" | "dark" = "light",
): Promise<string[]> {
  await ensureAxe(page);
  const formulas = await page.evaluateHandle(flattenFormulas, PLAIN_FORMULAS);
  const faults: string[] = [];
  for (const theme of [last === "light" ? "dark" : "light", last] as const) {
    await page.emulateMedia({ colorScheme: theme, reducedMotion: "reduce" });
    const found = await unveiled(page, () => runAxe(page, RULES[theme]));
    faults.push(...found.map((fault) => `${theme}: ${fault}`));
  }
  await formulas.evaluate((putBack) => putBack());
  return faults;
}
