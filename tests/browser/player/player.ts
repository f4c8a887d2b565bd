/** The seeded player. It runs inside the page, and knows no figure by name. */
import { seeded } from "@/solver/random";
import { shareTasks, stopClock } from "./clock";
import { UNDO, press, reset } from "./controls";
import { hasMatch, isReady, listenForMatches, playMatch } from "./matches";
import { betweenFrames, pareStyles, showAlone, stopPainting } from "./stage";
import { type End, Visit } from "./visit";
import { followHint, pressOn, takeHints, wander } from "./wander";

export { letComputerOpen } from "./opening";

export interface Report {
  readonly id: string;
  readonly kind: "match" | "exercise" | "figure";
  readonly ends: readonly End[];
  readonly steps: number;
  readonly fault?: string;
}

const PRESSES = { onward: 16, wandering: 16, guessing: 12, beginning: 60 };
const MOST_ATTEMPTS = 20;

/** To be run before the page's own scripts, which draw their luck as they load. */
export function prepare(seed: number): void {
  Math.random = seeded(seed);
  listenForMatches();
  shareTasks();
  stopPainting();
}

async function takeToEnds(visit: Visit, figure: HTMLElement): Promise<void> {
  await visit.step("open", () => undefined);
  await takeHints(visit);
  await pressOn(visit, PRESSES.onward);
  await press(visit, UNDO);
  await reset(visit);
  if (hasMatch(figure)) {
    if (!isReady(figure)) await pressOn(visit, PRESSES.beginning, () => isReady(figure));
    await playMatch(visit, figure);
  }
  for (let made = 0; made < MOST_ATTEMPTS; made++) {
    if (!visit.has("[data-exercise]") || visit.ends.has("solved")) break;
    await reset(visit);
    await takeHints(visit);
    if (made === 0) await followHint(visit);
    await pressOn(visit, PRESSES.guessing);
  }
  await reset(visit);
  await wander(visit, PRESSES.wandering);
}

/** Plays every figure on the page. Each has luck of its own, so a new one changes no other's play. */
export async function playPage(seed: number): Promise<Report[]> {
  stopClock();
  pareStyles();
  // Printing, downloading and the address bar are tested elsewhere.
  window.print = history.replaceState = HTMLAnchorElement.prototype.click = () => undefined;

  const figures = [...document.querySelectorAll<HTMLElement>("figure[id]:has([data-frame])")];
  const reports: Report[] = [];
  for (const figure of figures) {
    const { id } = figure;
    const luck = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) >>> 0, seed);
    const island =
      figure.closest<HTMLElement>("astro-island") ??
      figure.querySelector<HTMLElement>("astro-island")!;
    const visit = new Visit(island, seeded(luck));
    showAlone(island.contains(figure) ? island : figure);
    const isExercise = visit.has("[data-exercise]");
    const fault = await betweenFrames(() => takeToEnds(visit, figure)).then(
      () => undefined,
      (error: Error) => error.message,
    );
    const kind = hasMatch(figure) ? "match" : isExercise ? "exercise" : "figure";
    reports.push({ id, kind, ends: [...visit.ends], steps: visit.steps.length, fault });
  }
  return reports;
}
