import {
  $progress,
  canRestoreProgress,
  eraseProgress,
  refreshProgress,
  remember,
  restoreProgress,
} from "@/state/progress";
import { all, element, onAction, t } from "./dom";

/** Counts a lesson as read once its end has been seen. */
export function noteReading(slug: string): void {
  const watcher = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting) || scrollY === 0) return;
    watcher.disconnect();
    remember({ read: [slug] });
  });
  for (const end of all("[data-lesson-end]")) watcher.observe(end);
}

/** Shows the reader's progress beside the contents. */
export function showProgress(): void {
  $progress.subscribe(({ read, solved, bets }) => {
    for (const mark of all("[data-progress-of]")) {
      const slug = mark.dataset.progressOf ?? "";
      const count = solved.filter((exercise) => exercise.startsWith(`${slug}#`)).length;
      mark.textContent = [
        ...(read.includes(slug) ? [t("progress.read")] : []),
        ...(count > 0 ? [t("progress.solved", { count })] : []),
      ].join(" · ");
    }
    const totals = { read: read.length, solved: solved.length, bets: Object.keys(bets).length };
    const anything = Object.values(totals).some((total) => total > 0);
    for (const summary of all("[data-progress-summary]")) {
      summary.textContent = t(anything ? "progress.summary" : "progress.none", totals);
    }
  });
  // A page that Back has kept, or one in another tab, would otherwise show what it opened with.
  addEventListener("pageshow", ({ persisted }) => persisted && refreshProgress());
  addEventListener("storage", refreshProgress);
}

/** Makes Erase work, and the Undo that appears beside it. */
export function offerErasing(): void {
  const [erase] = all("[data-action=erase]");
  const [undo] = all("[data-action=restore]");
  const [problem] = all("[data-progress-problem]");
  if (!erase || !undo || !problem) return;
  const show = (complaint: string): void => {
    problem.replaceChildren();
    if (complaint) problem.append(element("p", { class: "problem", role: "alert" }, complaint));
    if (!canRestoreProgress()) erase.focus();
    undo.hidden = !canRestoreProgress();
  };
  onAction("erase", () => show(eraseProgress() ? "" : t("progress.notErased")));
  onAction("restore", () => show(restoreProgress() ? "" : t("progress.notRestored")));
}
