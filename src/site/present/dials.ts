import type { Notebook } from "@/state/notebook";
import { all, element } from "../scripts/dom";
import { bindInput } from "../scripts/inputs";
import { stateOf } from "../scripts/links";

const made = new Map<string, HTMLElement>();

/** The prose is off stage, so the inputs that a slide reads are offered beside it instead. */
export function dialsFor(id: string, notebook: Notebook): HTMLElement[] {
  return [...stateOf(id).keys()].flatMap((name) => {
    const [original] = all("[data-lesson] [data-input]").filter(
      ({ dataset }) => dataset.input === name,
    );
    if (original === undefined) return [];
    let dial = made.get(name);
    if (dial === undefined) {
      const holder = original.cloneNode() as HTMLElement;
      holder.append(element("span"));
      bindInput(holder, notebook);
      dial = element("p", {}, `${original.dataset.label ?? ""} `, holder);
      made.set(name, dial);
    }
    return dial;
  });
}
