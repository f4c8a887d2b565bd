/** Checks on how a page is laid out. Each returns the faults that it finds, in words. */
import type { Page } from "@playwright/test";
import { allOf, ask } from "./in-page";
import { unveiled } from "./veil";

/** With no locator, which would put Playwright's own large script into each page of a sweep. */
export function countShown(page: Page, selector: string): Promise<number> {
  return page.evaluate(
    (all) =>
      [...document.querySelectorAll(all)].filter(
        (part) => part.checkVisibility({ visibilityProperty: true }) && part.clientHeight > 0,
      ).length,
    selector,
  );
}

function tooWide(): string[] {
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth <= clientWidth) return [];
  const culprit = [...document.body.querySelectorAll("*")].findLast(
    (element) => Math.abs(element.getBoundingClientRect().right - scrollWidth) < 1,
  );
  const where = `#${culprit?.closest("[id]")?.id}: ${culprit?.outerHTML.slice(0, 120)}`;
  return [`${scrollWidth} px wide in a window of ${clientWidth}, at ${where}`];
}

export function sidewaysScroll(page: Page): Promise<string[]> {
  return page.evaluate(tooWide);
}

/** Text in figures that is drawn under 12 px, after any SVG or CSS scaling. */
function smallText(): string[] {
  const scaleOf = (element: Element): number => {
    if (element instanceof SVGGraphicsElement) {
      const { c, d } = element.getScreenCTM()!;
      return Math.hypot(c, d);
    }
    const { transform, scale } = getComputedStyle(element);
    const { c, d } = new DOMMatrix(transform);
    const own = Math.hypot(c, d) * (scale === "none" ? 1 : parseFloat(scale));
    return own * (element.parentElement ? scaleOf(element.parentElement) : 1);
  };
  const faults = [...document.querySelectorAll("figure *")].flatMap((element) => {
    const text = [...element.childNodes].find(
      (node) => node instanceof Text && /[^\s\u200b]/.test(node.data),
    );
    const drawn =
      text !== undefined &&
      element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
      !element.closest(".visually-hidden, .katex-mathml");
    if (!drawn) return [];
    const size = parseFloat(getComputedStyle(element).fontSize) * scaleOf(element);
    const where = `#${element.closest("figure")?.id} .${element.getAttribute("class")}`;
    return size < 11.99 ? [[`${size.toFixed(1)} px text in ${where}`, text.textContent]] : [];
  });
  return [...new Map(faults as [string, string][])].map(([fault, text]) => `${fault}: ${text}`);
}

/** Formulas that a screen reader cannot speak, or that are cut off with no way to scroll. */
function badFormulas(): string[] {
  return [...document.querySelectorAll(".katex")].flatMap((formula) => {
    const mathml = formula.querySelector("math");
    const name = formula.querySelector(".katex-html")?.textContent;
    if (mathml === null || mathml.closest("[aria-hidden=true]")) return [`no MathML: ${name}`];
    if (!formula.checkVisibility()) return [];
    for (let box = formula.parentElement; box; box = box.parentElement) {
      const { overflowX } = getComputedStyle(box);
      if (overflowX === "visible" || box.scrollWidth <= box.clientWidth + 1) continue;
      return box.matches(".scroller[tabindex='0']") ? [] : [`cut off: ${name}`];
    }
    return [];
  });
}

/** Copy-link icons that lie over another control. */
function coveredControls(): string[] {
  const shown = (selector: string): Element[] =>
    [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const controls = shown("main :is(a, button, input, select, textarea)").map((control) => ({
    control,
    boxes: [...control.getClientRects()],
  }));
  return shown("[data-action=copy]").flatMap((icon) => {
    const a = icon.getBoundingClientRect();
    const overlaps = (b: DOMRect): boolean =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    return controls
      .filter(({ control, boxes }) => control !== icon && boxes.some(overlaps))
      .map(
        ({ control }) => `#${icon.getAttribute("data-target")}'s link covers ${control.outerHTML}`,
      );
  });
}

/** Moves on a board of sticks that something else lies over, so that a press would miss them. */
export function coveredMoves(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const faults = [...document.querySelectorAll("[data-heaps]")].flatMap((board) => {
      const move = [...board.querySelectorAll("[data-stick] > button")].at(-1);
      if (!move?.checkVisibility({ visibilityProperty: true })) return [];
      move.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
      const { x, y, width, height } = move.getBoundingClientRect();
      const hit = document.elementFromPoint(x + width / 2, y + height / 2);
      return hit === move ? [] : [`#${board.closest("[id]")?.id}: ${hit?.className} covers a move`];
    });
    scrollTo({ top: 0, behavior: "instant" });
    return faults;
  });
}

/** Frames with more than one filled button, which leaves no one next thing to do. */
function loudFrames(): string[] {
  return [...document.querySelectorAll("[data-frame]")].flatMap((frame) => {
    const filled = [...frame.querySelectorAll("[data-kind=primary]")].filter((button) =>
      button.checkVisibility(),
    );
    const names = filled.map(({ textContent }) => textContent).join(", ");
    return filled.length > 1 ? [`#${frame.closest("[id]")?.id} has filled buttons: ${names}`] : [];
  });
}

/** On a phone, a drawing's buttons and squares under 24 px. A map that a tap enlarges is one target. */
function smallTargets(): string[] {
  if (innerWidth > 640) return [];
  const targets = document.querySelectorAll(
    "[data-stage] :is(button, input, [data-columns]:not([data-zoom=out] *) > [role])",
  );
  const faults = [...targets].flatMap((target): [string, string][] => {
    if (!target.checkVisibility({ visibilityProperty: true })) return [];
    const { width, height } = target.getBoundingClientRect();
    const across = width / Number(target.parentElement!.dataset.columns ?? 1);
    if (Math.min(across, height) > 23.9) return [];
    const size = `${across.toFixed(1)} × ${height.toFixed(1)} px`;
    return [[`#${target.closest("figure")?.id}`, `${size}: ${target.ariaLabel}`]];
  });
  return [...new Map(faults)].map(([where, target]) => `${where} has a target of ${target}`);
}

const layout = allOf(tooWide, smallText, badFormulas, coveredControls, loudFrames, smallTargets);

export async function layoutFaults(page: Page): Promise<string[]> {
  await page.evaluate(async () => {
    // A busy machine can pass for a slow line, on which the book's fonts are held back.
    delete document.documentElement.dataset.standIns;
    await new Promise(requestAnimationFrame);
    await document.fonts.ready;
  });
  return (await unveiled(page, () => ask(page, { layout }))).layout;
}
