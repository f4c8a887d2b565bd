import type { Page } from "@playwright/test";

/** A prediction's choices and a switch's setting stay, as do drawings whose parts can be chosen. */
const CONTROLS =
  ".button:not([data-choice]), [data-action], nav, [role=radiogroup] > span > label:not(:has(:checked))";

/** A lesson prints with its answers and folds open and no controls, and is then as it was. */
export async function printFaults(page: Page): Promise<string[]> {
  await page.emulateMedia({ media: "print" });
  return page.evaluate(async (controls) => {
    const all = (selector: string): Element[] => [...document.querySelectorAll(selector)];
    const folded = (): number => all(":is([data-reveal], [data-deeper]):not([open])").length;
    const before = folded();
    dispatchEvent(new Event("beforeprint"));
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    const faults = all(controls)
      .filter((control) => control.checkVisibility({ visibilityProperty: true }))
      .filter((control) => control.getBoundingClientRect().height > 0)
      .map(({ outerHTML }) => `a control is printed: ${outerHTML.slice(0, 120)}`);
    if (folded() > 0) faults.push(`${folded()} folds are printed closed`);
    dispatchEvent(new Event("afterprint"));
    if (folded() !== before) faults.push(`${before} folds were closed, and now ${folded()} are`);
    return faults;
  }, CONTROLS);
}
