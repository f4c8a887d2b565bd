import type { Notebook, Shown } from "@/state/notebook";
import { $state, current, parse, reject } from "@/state/state";
import { Refusal } from "@/solver/refusal";
import { pageLocale } from "@/text/phrasebook";
import { countText, holds } from "../prose/wording";
import { inProse } from "./dom";
import { traceProseWith } from "./links";

function inputsBehind(notebook: Notebook, { dataset }: HTMLElement): [string, string][] {
  const seen = new Set<string>();
  const name = dataset.input ?? dataset.value ?? dataset.when ?? dataset.answer ?? "";
  notebook.value(name, (input) => seen.add(input));
  return Object.entries(notebook.inputs)
    .filter(([key]) => seen.has(key))
    .map(([key, { field, initial }]) => [key, field.write(current(key, field, initial))]);
}

/** Makes every `<Value>`, `<When>` and live formula follow the lesson's inputs. */
export function keepProseCurrent(notebook: Notebook): void {
  for (const [key, { field, initial }] of Object.entries(notebook.inputs)) {
    const value = parse(field, $state.get().get(key), initial);
    if (value instanceof Refusal) reject(key, value);
  }
  traceProseWith((element) => inputsBehind(notebook, element));

  const slots = inProse("[data-value]");
  const cases = inProse("[data-when]");
  let shownFor: string | undefined;

  $state.subscribe((state) => {
    const inputs = JSON.stringify(Object.keys(notebook.inputs).map((key) => state.get(key)));
    if (inputs === shownFor) return;
    shownFor = inputs;

    const values = new Map<string, Shown>();
    const valueOf = (name = ""): Shown => {
      const value = values.get(name) ?? notebook.value(name);
      values.set(name, value);
      return value;
    };
    for (const slot of slots) {
      const { value, one, many } = slot.dataset;
      const text = countText(valueOf(value), pageLocale(), one, many);
      if (slot.textContent !== text) slot.textContent = text;
    }
    for (const part of cases) {
      part.hidden = !holds(valueOf(part.dataset.when), part.dataset.is ?? "");
    }
  });
}
