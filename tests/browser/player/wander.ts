/** Playing a figure with no idea of what it is for. */
import { pick } from "@/solver/random";
import {
  ANOTHER,
  HINTS,
  MORE,
  RESET,
  UNDO,
  controlsIn,
  nameOf,
  namesTold,
  openFolds,
  press,
  use,
} from "./controls";
import type { Visit } from "./visit";

const MOST_HINTS = 8;

/** Controls that differ only by their numbers, such as a board's cells, are of one kind. */
function kindOf(control: HTMLElement): string {
  return nameOf(control).replace(/[\d\s,]+/g, " ");
}

/** One control of the kind that has been tried least, so that a hundred cells do not hide a button. */
function leastTried(
  { random }: Visit,
  controls: HTMLElement[],
  tries: Map<string, number>,
): HTMLElement | undefined {
  const counts = controls.map((control) => tries.get(kindOf(control)) ?? 0);
  const least = Math.min(...counts);
  const control = pick(
    random,
    controls.filter((_, index) => counts[index] === least),
  );
  if (control) tries.set(kindOf(control), least + 1);
  return control;
}

/** Tries every kind of control, the tools too, and each about as often. */
export async function wander(visit: Visit, presses: number): Promise<void> {
  const tries = new Map<string, number>();
  for (let made = 0; made < presses; made++) {
    const control = leastTried(visit, controlsIn(visit.room), tries);
    if (control === undefined) return;
    await use(visit, control);
  }
}

/** Goes on and on, never back, to reach whatever end there is. It stops once `done`. */
export async function pressOn(
  visit: Visit,
  presses: number,
  done = (): boolean => visit.has("[data-solved]"),
): Promise<void> {
  const tools = [UNDO, RESET, MORE, ANOTHER, ...HINTS];
  const tries = new Map<string, number>();
  for (let made = 0; made < presses && !done(); made++) {
    const controls = controlsIn(visit.room).filter(
      (control) => !tools.includes(nameOf(control)) && !control.matches("summary"),
    );
    const control =
      visit.random() < 0.5 ? pick(visit.random, controls) : leastTried(visit, controls, tries);
    if (control === undefined) return;
    await use(visit, control);
    if (visit.has("[data-exercise]:not([data-solved])")) visit.ends.add("wrong");
  }
  await openFolds(visit);
}

/** Presses each control that the last hint names, and then the button that checks them. */
export async function followHint(visit: Visit): Promise<void> {
  for (const name of new Set(namesTold(visit))) {
    if (!visit.has("[data-solved]")) await press(visit, name);
  }
  const check = controlsIn(visit.room).findLast(({ dataset }) => dataset.kind === "primary");
  if (check && !visit.has("[data-solved]")) await use(visit, check);
}

export async function takeHints(visit: Visit): Promise<void> {
  for (let taken = 0; taken < MOST_HINTS && (await press(visit, ...HINTS)); taken++);
}
