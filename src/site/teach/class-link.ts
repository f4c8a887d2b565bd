import type { Notebook } from "@/state/notebook";
import { writeParams } from "@/state/query-string";
import { Refusal, attempt } from "@/solver/refusal";
import { explain } from "@/text/explain";
import { loadNotebook } from "../notebooks";
import { all, element, t } from "../scripts/dom";
import { searchFor } from "../scripts/links";
import { toast } from "../scripts/toast";
import { teachWords } from "./words";

/** A box's value as a link writes it; or nothing, with the cause shown under the box. */
function readBox(box: HTMLInputElement, notebook: Notebook): string | undefined {
  const field = notebook.inputs[box.name]?.field;
  const text = attempt(() => field?.write(field.read(box.value)));
  const id = `class-link-problem-${box.name}`;
  document.getElementById(id)?.remove();
  box.ariaInvalid = String(text instanceof Refusal);
  box.removeAttribute("aria-describedby");
  if (!(text instanceof Refusal)) return text;
  box.setAttribute("aria-describedby", id);
  box.parentElement?.after(element("p", { id, class: "problem", role: "alert" }, explain(text)));
  return undefined;
}

/** Keeps the form's link, QR code and short address in step with its choices. */
export function bindClassLink(form: HTMLFormElement): void {
  const control = (name: string): HTMLInputElement =>
    form.elements.namedItem(name) as HTMLInputElement;
  const [result] = all("[data-result]", form);

  async function update(): Promise<void> {
    const slug = control("lesson").value;
    const groups = all("[data-for]", form);
    for (const group of groups) group.hidden = group.dataset.for !== slug;
    const [notebook, { linkCard }] = await Promise.all([loadNotebook(slug), import("./link-card")]);
    const group = groups.find(({ dataset }) => dataset.for === slug);
    if (group === undefined || group.hidden) return;

    const numbers = new Map<string, string>();
    const changed = new Map<string, string>();
    const boxes = all<HTMLInputElement>("input", group);
    for (const box of boxes) {
      const text = readBox(box, notebook);
      if (text === undefined) continue;
      numbers.set(box.name, text);
      if (text !== box.defaultValue) changed.set(box.name, text);
    }
    if (numbers.size < boxes.length) {
      result?.replaceChildren(element("p", {}, teachWords()("form.mend")));
      return;
    }

    const discover = control("discover").checked;
    if (discover) changed.set("spoilers", "off");
    const root = control("language").value;
    const [section] = all<HTMLOptionElement>("option:checked", group);
    const [lesson] = all("option:checked", control("lesson"));
    const page = `lessons/${slug}/`;
    const hash = section?.value ? `#${section.value}` : "";
    const digits = section?.dataset.digits;
    result?.replaceChildren(
      linkCard({
        title: lesson?.textContent ?? "",
        link: `${location.origin}${root}${page}${searchFor(numbers, discover)}${hash}`,
        short: `${location.host}${root}${digits ?? page}${writeParams(changed)}${digits ? "" : hash}`,
      }),
    );
  }

  const refresh = (): void => void update().catch(() => toast(t("loadFailed")));
  // Not on `change`: that comes with the click on Copy, and would replace the button under it.
  form.addEventListener("input", refresh);
  form.addEventListener("submit", (event) => event.preventDefault());
  refresh();
}
