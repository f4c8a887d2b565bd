/** Finding a figure's controls, and working each as its kind is worked. */
import strings from "@content/strings/en/figure.json" with { type: "json" };
import { between, pick } from "@/solver/random";
import { type Visit, isShown } from "./visit";

export const HINTS = [strings.hint, strings.nextHint, strings.showAnswer];
export const { undo: UNDO, reset: RESET, another: ANOTHER, more: MORE } = strings;

/** The page's own script serves `data-action`, by leaving the figure. */
const CONTROLS = `:is(button, input, select, summary, [tabindex="0"]):not(:disabled, [aria-disabled=true], [data-action], :checked:is([type=radio]))`;
const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];

export function controlsIn(part: Element): HTMLElement[] {
  return [...part.querySelectorAll<HTMLElement>(CONTROLS)].filter(isShown);
}

/** Not by `labels`: that list searches the whole page, and then slows every change to it. */
function labelOf(control: HTMLElement): Element | null {
  const pointing = control.id && document.querySelector(`label[for="${CSS.escape(control.id)}"]`);
  return pointing || control.closest("label");
}

export function nameOf(control: HTMLElement): string {
  return (control.ariaLabel ?? (labelOf(control) ?? control).textContent).trim().slice(0, 50);
}

/** React hears of a new value only if it is set past React's own setter. */
function fill(box: HTMLInputElement | HTMLSelectElement, text: string): void {
  Reflect.set(Object.getPrototypeOf(box) as object, "value", text, box);
  for (const type of ["input", "change"]) box.dispatchEvent(new Event(type, { bubbles: true }));
}

function pressKey(key: string): void {
  const init = { key, bubbles: true, cancelable: true };
  const target = document.activeElement!;
  const unclaimed = target.dispatchEvent(new KeyboardEvent("keydown", init));
  if (unclaimed && key === "Enter" && target instanceof HTMLButtonElement) target.click();
  target.dispatchEvent(new KeyboardEvent("keyup", init));
}

/** The numbers and lone capitals in the last hint, or else anywhere in the figure. */
export function namesTold({ room }: Visit): string[] {
  const told = room.querySelector<HTMLElement>("ol[aria-live] > li:last-child") ?? room;
  return told.innerText.match(/[-−]?\d{1,4}|\b[A-Z]\b/g) ?? [];
}

/** A number that the figure mentions, as its hints do the answer; a near miss; or a bad guess. */
function guess(visit: Visit, box: HTMLInputElement): string {
  const { random } = visit;
  const number = (): string => String(between(random, 0, 9));
  const mentioned = pick(random, namesTold(visit));
  const answers = [mentioned, mentioned, mentioned, box.value.replace(/\d+/, number), number()];
  return pick(random, [...answers, pick(random, ["", "0", "x"])]) ?? number();
}

export async function use(visit: Visit, control: HTMLElement): Promise<void> {
  const { random } = visit;
  const name = nameOf(control);
  visit.focus(control);
  if (control instanceof HTMLSelectElement) {
    const { value } = pick(random, [...control.options])!;
    await visit.step(`${name}: ${value}`, () => fill(control, value));
  } else if (control instanceof HTMLInputElement && control.type === "range") {
    const [least, most] = [Number(control.min), Number(control.max || 100)];
    const value = pick(random, [
      least,
      most,
      between(random, least, most),
      between(random, least, most),
    ]);
    await visit.step(`${name}: ${value}`, () => fill(control, String(value)));
  } else if (control instanceof HTMLInputElement && !/radio|checkbox/.test(control.type)) {
    const text = guess(visit, control);
    await visit.step(`${name}: “${text}”`, () => fill(control, text));
    await visit.step("Enter", () =>
      control.form ? control.form.requestSubmit() : pressKey("Enter"),
    );
  } else if (control.matches("button, input, summary")) {
    await visit.step(name, () => control.click());
  } else {
    const keys = Array.from({ length: between(random, 0, 4) }, () => pick(random, ARROWS)!);
    for (const key of [...keys, "Enter"]) await visit.step(key, () => pressKey(key));
  }
  if (HINTS.includes(name)) visit.ends.add("hinted");
  if (name === UNDO) visit.ends.add("undone");
}

/** Presses the button with one of these names, if there is one that can act. */
export async function press(visit: Visit, ...names: string[]): Promise<boolean> {
  const button = controlsIn(visit.room).find((control) => names.includes(nameOf(control)));
  if (button) await use(visit, button);
  return button !== undefined;
}

/** Reset is in the footer when that offers it, and otherwise behind the corner button. */
export async function reset(visit: Visit): Promise<void> {
  if (await press(visit, RESET)) return;
  await press(visit, MORE);
  if (!(await press(visit, RESET))) await press(visit, MORE);
}

export async function openFolds(visit: Visit): Promise<void> {
  const closed = controlsIn(visit.room).filter((part) => part.matches(":not([open]) > summary"));
  for (const summary of closed) await use(visit, summary);
}
