/** Checks on what a page's HTML says. Each returns the faults that it finds, in words. */
import type { Page } from "@playwright/test";
import { allOf } from "./in-page";

function duplicateIds(document: Document): string[] {
  return [...document.querySelectorAll("[id]")]
    .map(({ id }) => id)
    .filter((id, index, ids) => ids.indexOf(id) !== index)
    .map((id) => `duplicate id: ${id}`);
}

/** A label or a clip that points at nothing, as in an embed whose figure leans on another. */
export function missingIds(document: Document): string[] {
  return [...document.body.querySelectorAll("*")]
    .flatMap(({ attributes }) => [...attributes])
    .flatMap(({ name, value }) =>
      /^(?:for|aria-(?:labelledby|describedby|activedescendant))$/.test(name)
        ? value.split(" ")
        : (/url\("?#([^")]+)/.exec(value)?.[1] ?? []),
    )
    .filter((id) => id !== "" && document.getElementById(id) === null)
    .map((id) => `missing id: ${id}`);
}

function policyFaults(document: Document): string[] {
  // These name no other origin, and allow no `eval` of JavaScript.
  const SAFE_SOURCES = ["'self'", "'none'", "'unsafe-inline'"];
  const tag = document.querySelector("head > meta[http-equiv=Content-Security-Policy]");
  // A policy governs only what comes after it.
  const first = document.querySelector("script, link, style, meta[http-equiv]");
  const policy = tag !== null && tag === first ? tag.getAttribute("content") : null;
  if (policy === null) return ["no Content-Security-Policy ahead of the scripts and styles"];
  // In a sandbox a worker can start only from a blob, and only an embed may stand in one.
  const isEmbed = document.querySelector("[data-route^='/embed/']") !== null;
  const directives = policy.split(";").map((directive) => directive.trim().split(/\s+/));
  const loose = directives.flatMap(([name, ...sources]) =>
    sources
      .filter((source) => !SAFE_SOURCES.includes(source))
      .filter((source) => !(name === "img-src" && ["data:", "blob:"].includes(source)))
      .filter((source) => !(isEmbed && name === "worker-src" && source === "blob:"))
      .map((source) => `the policy's ${name} allows ${source}`),
  );
  return directives.some(([name]) => name === "default-src") ? loose : ["no default-src", ...loose];
}

/** What a search engine or a chat's link preview needs. */
function missingMetadata(document: Document): string[] {
  const meta = (name: string): string | undefined =>
    document.querySelector<HTMLMetaElement>(`meta[name="${name}"], meta[property="${name}"]`)
      ?.content;
  const names = ["viewport", "description", "twitter:card"].concat(
    ["title", "description", "type", "image", "image:alt"].map((name) => `og:${name}`),
  );
  const found = {
    title: document.title,
    lang: document.documentElement.lang,
    icon: document.querySelector("link[rel=icon]")?.getAttribute("href"),
    ...Object.fromEntries(names.map((name) => [name, meta(name)])),
  };
  return Object.entries(found).flatMap(([name, value]) => (value?.trim() ? [] : [`no ${name}`]));
}

export const markupFaults = allOf(duplicateIds, policyFaults, missingMetadata);

/** What the page says is wrong with its address, in sight or not. */
export function refusals(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const alerts = [...document.querySelectorAll("[role=alert]")];
    return alerts.flatMap(({ textContent }) => textContent?.trim() || []);
  });
}

/** For a page loaded with scripts off: whatever a reader could not then read. */
export function unreadableParts(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const seen = (element: Element): boolean =>
      element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
      element.getBoundingClientRect().height > 0;
    const all = (selector: string): Element[] => [...document.querySelectorAll(selector)];
    // A fold opens with no script, and a hidden case is one that does not hold.
    for (const fold of all("[data-deeper]")) fold.setAttribute("open", "");
    const excused = "[data-when][hidden], .needs-script, [data-frame], svg";
    const text = all("main :is(h1, h2, h3), [data-lesson] :is(p, li, figcaption, .katex-html)")
      .filter((part) => !part.closest(excused) && part.textContent?.trim() && !seen(part))
      .map((part) => `hidden: ${part.textContent?.slice(0, 60)}`);
    const figures = all("figure[id]")
      .filter((figure) => {
        // A figure with no frame, such as a worksheet, must show more than its controls.
        const framed = figure.querySelector("[data-frame]") !== null;
        const parts = framed ? "[data-stage] *" : ":not(fieldset, fieldset *, figcaption)";
        const drawn = [...figure.querySelectorAll(parts)].filter(seen);
        return drawn.every((part) => part.matches("canvas") || part.querySelector("canvas"));
      })
      .map(({ id }) => `#${id} draws nothing`);
    const controls = all("main button:enabled")
      .filter(seen)
      .map(({ outerHTML }) => `looks as if it works: ${outerHTML.slice(0, 120)}`);
    const blank = document.body.innerText.trim() === "" ? ["the page is blank"] : [];
    return [...blank, ...text, ...figures, ...controls];
  });
}
