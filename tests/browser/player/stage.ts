/** The page under play does none of the work that only an eye would notice. Other specs look at it. */
import { realPause } from "./clock";

/** What decides whether a control is shown, and how text reads. */
const PROPERTIES = [
  "display",
  "visibility",
  "content-visibility",
  "container-name",
  "container-type",
  "text-transform",
];

/** The browser gives up on a view transition after four seconds. */
const HOLD_MS = 3000;

function addStyles(text: string): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  document.adoptedStyleSheets.push(sheet);
}

export function stopPainting(): void {
  addStyles("html { opacity: 0; view-transition-name: none }");
}

function declarationsIn({ style }: CSSStyleRule): string {
  return PROPERTIES.map((name) => {
    // Boxes in a plain column take half as long to lay out.
    const value = style.getPropertyValue(name).replace(/^.*(?:grid|flex|table).*/, "block");
    return value && `${name}: ${value} ${style.getPropertyPriority(name) && "!important"};`;
  }).join("");
}

function pared({ cssRules }: CSSStyleSheet | CSSGroupingRule | CSSStyleRule): string {
  return Array.from(cssRules, (rule) => {
    if (rule instanceof CSSStyleRule) {
      const body = declarationsIn(rule) + pared(rule);
      return body && `${rule.selectorText} {${body}}`;
    }
    const body = rule instanceof CSSGroupingRule ? pared(rule) : "";
    return body && `${rule.cssText.split("{", 1)[0]} {${body}}`;
  }).join("");
}

/** Keeps every selector and condition of the page's styles, but only a few of their properties. */
export function pareStyles(): void {
  const sheets = [...document.styleSheets].filter(({ disabled }) => !disabled);
  addStyles(sheets.map((sheet) => `@media ${sheet.media.mediaText} {${pared(sheet)}}`).join(""));
  for (const sheet of sheets) sheet.disabled = true;
}

/** Leaves `part` alone on the page, whatever it was folded in. */
export function showAlone(part: HTMLElement): void {
  // At each change of focus, a caret left in a hidden box would look all over the page for a place.
  getSelection()?.removeAllRanges();
  for (let kept = part; kept !== document.body; kept = kept.parentElement!) {
    for (const other of kept.parentElement!.children as Iterable<HTMLElement>) {
      other.style.display = other === kept ? "" : "none";
    }
    kept.hidden = false;
    if (kept instanceof HTMLDetailsElement) kept.open = true;
  }
}

/** Draws a frame, then does `work` inside view transitions, which hold back any more. */
export async function betweenFrames<T>(work: () => Promise<T>): Promise<T> {
  let result: Promise<T> | undefined;
  let done = false;
  const hold = (): Promise<unknown> => {
    result ??= work().finally(() => (done = true));
    return Promise.race([result, realPause(HOLD_MS)]);
  };
  while (!done) {
    const transition = document.startViewTransition(hold);
    // It is skipped, since there is nothing to animate.
    transition.ready.catch(() => undefined);
    await transition.updateCallbackDone;
    transition.skipTransition();
  }
  return result!;
}
