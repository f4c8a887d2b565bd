import type { Notebook } from "@/state/notebook";
import { pass } from "@/state/passed";
import { $progress, remember, storedProgress } from "@/state/progress";
import { $state } from "@/state/state";
import { all, isDiscovering, t } from "./dom";

/** Takes the reader's guess or bet, and opens the answer that waits for it. */
export function bindPrediction(prediction: HTMLElement, notebook: Notebook): void {
  const { id, dataset } = prediction;
  const choices = all<HTMLButtonElement>("[data-choice]", prediction);
  const status = prediction.querySelector("[role=status]");

  const verdict = (guess: string): string => {
    if (dataset.answer === undefined) {
      return t(storedProgress().bets[id] === guess ? "betKept" : "betNotKept");
    }
    if (isDiscovering()) return t("guessNoted");
    return t(String(notebook.value(dataset.answer)) === guess ? "guessRight" : "guessWrong");
  };
  const show = (guess: string | undefined): void => {
    for (const choice of choices) choice.ariaPressed = String(choice.dataset.choice === guess);
    if (status) status.textContent = guess === undefined ? "" : verdict(guess);
    if (guess !== undefined) pass(id);
  };

  for (const choice of choices) {
    const guess = choice.dataset.choice ?? "";
    choice.disabled = false;
    choice.addEventListener("click", () => {
      if (dataset.predict === "bet") remember({ bets: { [id]: guess } });
      else show(guess);
    });
  }

  if (dataset.answer === undefined) {
    $progress.subscribe(({ bets }) => show(bets[id]));
    return;
  }
  // A question about live numbers becomes a new question when they change.
  const { answer } = dataset;
  const inputs = new Set<string>();
  notebook.value(answer, (input) => inputs.add(input));
  show(undefined);
  $state.listen((state, before) => {
    if ([...inputs].some((input) => state.get(input) !== before?.get(input))) show(undefined);
  });
}
