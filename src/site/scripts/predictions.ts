import type { Notebook } from "@/state/notebook";
import { pass } from "@/state/passed";
import { $progress, remember, storedProgress } from "@/state/progress";
import { isDiscovering } from "@/state/query-string";
import { $state } from "@/state/state";
import { all, setAria, t } from "./dom";

/** Takes the reader's guess or bet, and keeps it. */
export function bindPrediction(prediction: HTMLElement, notebook: Notebook, slug: string): void {
  const { id, dataset } = prediction;
  const { answer } = dataset;
  const choices = all<HTMLButtonElement>("[data-choice]", prediction);
  const name = `${slug}#${id}`;
  const status = prediction.querySelector("[role=status]");

  const show = (guess: string | undefined, words: string, verdict?: "right" | "wrong"): void => {
    for (const choice of choices)
      choice.setAttribute("aria-pressed", String(choice.dataset.choice === guess));
    if (status) status.textContent = words;
    if (verdict) dataset.verdict = verdict;
    else delete dataset.verdict;
    if (guess !== undefined) pass(id);
  };
  const onChoice = (take: (guess: string) => void): void => {
    for (const choice of choices) {
      choice.disabled = false;
      choice.addEventListener("click", () => take(choice.dataset.choice ?? ""));
    }
  };

  if (answer === undefined) {
    const isSettled = (): boolean => $progress.get().settled.includes(id);
    onChoice((guess) => isSettled() || remember({ bets: { [id]: guess }, lesson: slug }));
    $progress.subscribe(({ bets, tried }) => {
      const kept = storedProgress().bets[id] === bets[id] ? "betKept" : "betNotKept";
      const unplaced = tried.includes(name) ? t("betSkipped") : "";
      show(bets[id], bets[id] ? t(isSettled() ? "betSettled" : kept) : unplaced);
      for (const choice of choices) setAria(choice, "disabled", isSettled() ? "true" : null);
    });
    return;
  }

  const mark = (guess: string | undefined): void => {
    if (guess === undefined) show(guess, "");
    else if (isDiscovering()) show(guess, t("guessNoted"));
    else if (String(notebook.value(answer)) === guess) show(guess, t("guessRight"), "right");
    else show(guess, t("guessWrong"), "wrong");
  };
  // A question about live numbers becomes a new question when they change.
  const inputs = new Set<string>();
  notebook.value(answer, (input) => inputs.add(input));
  const isAsWritten = (): boolean => [...inputs].every((input) => !$state.get().has(input));
  onChoice((guess) => {
    mark(guess);
    if (isAsWritten()) remember({ guesses: { [name]: guess } });
  });
  const showAnswer = (): void => {
    if (isDiscovering()) show(undefined, t("guessCovered"));
    else show(String(notebook.value(answer)), t("guessShown"));
  };
  prediction.addEventListener("show-me", showAnswer);
  const { guesses, tried } = $progress.get();
  if (!isAsWritten()) mark(undefined);
  else if (guesses[name] === undefined && tried.includes(name)) showAnswer();
  else mark(guesses[name]);
  $state.listen((state, before) => {
    if ([...inputs].some((input) => state.get(input) !== before?.get(input))) mark(undefined);
  });
}
