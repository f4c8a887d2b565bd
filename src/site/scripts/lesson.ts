/** What a lesson does, beyond its figures. */
import { loadNotebook } from "../notebooks";
import { settleBets } from "./bets";
import { all, inProse } from "./dom";
import { bindInput } from "./inputs";
import { keepProseCurrent } from "./live-prose";
import { bindPrediction } from "./predictions";
import { readInSteps } from "./steps";

async function bindNotebook(slug: string): Promise<void> {
  const notebook = await loadNotebook(slug);
  keepProseCurrent(notebook);
  for (const holder of inProse("[data-input]")) bindInput(holder, notebook);
  for (const prediction of all("[data-predict]")) bindPrediction(prediction, notebook, slug);
}

settleBets();
for (const {
  dataset: { lesson: slug = "" },
} of all("[data-lesson]")) {
  readInSteps(slug);
  void bindNotebook(slug);
}
