/** Reading a lesson step by step, and remembering how far the reader has come. */
import { $tried, pass, skip } from "@/state/passed";
import { $progress, READINGS, remember, storedProgress } from "@/state/progress";
import { isDiscovering } from "@/state/query-string";
import { change } from "@/state/state";
import { all, onAction, precedes, t } from "./dom";
import { focusNear } from "./focus";
import { hold } from "./reveals";
import { toast } from "./toast";

/** A task, and the step that waits for it. */
interface Stop {
  readonly task: HTMLElement;
  readonly step: HTMLDetailsElement;
}

const root = document.documentElement;

/** before-paint.js finds the first frontier by the same rules. */
function stopsAmong(steps: readonly HTMLDetailsElement[]): Stop[] {
  return steps.flatMap((step) => {
    const task = document.getElementById(step.dataset.step ?? "");
    if (task === null || (isDiscovering() && task.closest("[data-reveal]"))) return [];
    return step.matches("[data-stop]") || task.querySelector("[data-task]") ? [{ task, step }] : [];
  });
}

function taskInWords({ task, step }: Stop): string {
  if (task.dataset.predict) return t(task.dataset.predict === "bet" ? "step.bet" : "step.guess");
  return step.dataset.ask ?? t("step.figure");
}

/** The frontier's buttons move on down the page, so the focus goes to what they opened. */
function readOn(stop: Stop | undefined): void {
  const start = stop?.step.querySelector<HTMLElement>("h2, h3, p, figure");
  if (!start) return;
  start.tabIndex = -1;
  start.addEventListener("blur", () => start.removeAttribute("tabindex"), { once: true });
  focusNear(start);
}

function say(selector: string, text: string): void {
  for (const line of all(selector)) if (line.textContent !== text) line.textContent = text;
}

export function readInSteps(slug: string): void {
  const steps = all<HTMLDetailsElement>("[data-step]");
  const stops = stopsAmong(steps);
  /** Places that a link, the outline or Find has led to. All before them stays open. */
  const reached: Element[] = [];
  let [printing, endSeen] = [false, false];

  const isDone = ({ task: { id } }: Stop): boolean => {
    const { tried, solved, bets } = $progress.get();
    return [...tried, ...solved].includes(`${slug}#${id}`) || Object.hasOwn(bets, id);
  };
  const frontier = (): Stop | undefined => {
    if (root.dataset.reading !== "steps" || $progress.get().read.includes(slug)) return undefined;
    return stops
      .slice(stops.findLastIndex(isDone) + 1)
      .find(({ step }) => reached.every((place) => precedes(place, step)));
  };

  const draw = (): void => {
    const stop = printing ? undefined : frontier();
    const shown = stop ? steps.indexOf(stop.step) : steps.length;
    steps.forEach((step, index) => {
      if (!step.open && index < shown) step.dataset.opened = "";
      step.open = index < shown;
    });
    root.toggleAttribute("data-stopped", stop !== undefined);
    for (const end of all("[data-steps-end]")) end.toggleAttribute("data-frontier", !!stop);
    for (const choice of all("[data-reading-switch]")) {
      choice.setAttribute("aria-pressed", String(choice.dataset.target === root.dataset.reading));
    }
    const behind = stop ? stops.indexOf(stop) : stops.length;
    for (const bar of all<HTMLProgressElement>("[data-step-bar]")) {
      bar.value = stop ? behind / stops.length : 1;
    }
    if (stop === undefined) return;
    say("[data-step-count]", t("step.count", { number: behind + 1, outOf: stops.length }));
    say("[data-step-task]", taskInWords(stop));
  };

  const record = (): void => {
    const stop = frontier();
    // A figure out of sight may meet its goal through a number that it shares.
    const inSight = stop ? stops.slice(0, stops.indexOf(stop) + 1) : stops;
    const news = inSight.filter((each) => $tried.get().has(each.task.id) && !isDone(each));
    if (news.length > 0) {
      remember({ tried: news.map(({ task }) => `${slug}#${task.id}`), lesson: slug });
    }
    const done = stops.filter(isDone).length;
    const worked = endSeen ? 2 * done >= stops.length : done > 0 && done === stops.length;
    if (worked && !$progress.get().read.includes(slug)) {
      remember({ read: [slug], lesson: all("a[rel=next]")[0]?.dataset.slug ?? slug });
    }
  };

  const reach = (place: Element | null | undefined): void => {
    if (place?.closest("[data-lesson]")) reached.push(place);
    draw();
  };
  const linked = (): HTMLElement | null => document.getElementById(location.hash.slice(1));

  for (const stop of stops) if (isDone(stop)) skip(stop.task.id);
  reach(linked());
  if (location.hash === "#continue") {
    const step = stops.findLast(isDone)?.step;
    if (step) hold(step);
  }
  $progress.listen(draw);
  $progress.listen(record);
  $tried.subscribe(record);

  addEventListener("hashchange", () => {
    reach(linked());
    if (linked()?.closest("[data-step]")) linked()?.scrollIntoView();
  });
  for (const step of steps) {
    step.addEventListener("toggle", () => {
      const stop = frontier();
      const found =
        stop && step.open && !printing && steps.indexOf(step) >= steps.indexOf(stop.step);
      if (found) reach(step);
      else if (!step.open) draw();
    });
  }
  for (const type of ["beforeprint", "afterprint"]) {
    addEventListener(type, () => {
      printing = type === "beforeprint";
      draw();
    });
  }

  const watcher = new IntersectionObserver((entries) => {
    endSeen ||= entries.some(({ isIntersecting }) => isIntersecting);
    record();
  });
  for (const end of all("[data-lesson-end]")) watcher.observe(end);

  onAction("show-me", () => {
    const stop = frontier();
    if (stop === undefined) return;
    stop.task.dispatchEvent(new Event("show-me"));
    pass(stop.task.id);
    readOn(stop);
  });
  onAction("read", (wanted) => {
    const stop = document.activeElement?.closest("[data-frontier]") ? frontier() : undefined;
    const reading = READINGS.find((known) => known === wanted);
    root.dataset.reading = reading;
    change({ read: undefined });
    remember({ reading });
    if (reading && storedProgress().reading === reading) toast(t(`reading.${reading}`));
    readOn(stop);
  });
}
