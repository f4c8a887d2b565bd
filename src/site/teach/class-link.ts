import type { Notebook } from "@/state/notebook";
import { searchFor, writeParams } from "@/state/query-string";
import { type Field, type HeapBounds, heapsField, inNumbers } from "@/solver/input/fields";
import { Refusal, attempt } from "@/solver/refusal";
import { explain } from "@/text/explain";
import { loadNotebook } from "../notebooks";
import { all, element, t } from "../scripts/dom";
import { toast } from "../scripts/toast";
import { teachWords } from "./words";

/** A box's value as a link writes it; or nothing, with the cause shown under the box. */
function readBox(box: HTMLInputElement, notebook: Notebook): string | undefined {
  const field: Field<unknown> =
    notebook.inputs[box.name]?.field ??
    heapsField(inNumbers, JSON.parse(box.dataset.bounds ?? "{}") as HeapBounds);
  const text = attempt(() => field.write(field.read(box.value)));
  box.setAttribute("aria-invalid", String(text instanceof Refusal));
  box.removeAttribute("aria-describedby");
  if (!(text instanceof Refusal)) return text;
  const id = `class-link-problem-${box.name}`;
  box.setAttribute("aria-describedby", id);
  box.parentElement?.after(element("p", { id, class: "problem", role: "alert" }, explain(text)));
  return undefined;
}

/** Shows an embed, or nothing. A new frame each time, so that Back has no extra steps. */
function showPreview(holder: HTMLElement, src: string | undefined): void {
  holder.hidden = src === undefined;
  const old = holder.querySelector("iframe");
  if (old?.getAttribute("src") === src) return;
  old?.remove();
  if (src === undefined) return;
  const frame = element("iframe", { src, title: teachWords()("form.preview"), loading: "lazy" });
  if (old) frame.style.height = old.style.height;
  holder.append(frame);
}

/** Keeps the form's boxes, link, QR code, short address and preview in step with its choices. */
export function bindClassLink(form: HTMLFormElement): void {
  const control = (name: string): HTMLInputElement =>
    form.elements.namedItem(name) as HTMLInputElement;
  const [result] = all("[data-result]", form);
  const [preview] = all("[data-preview]", form);
  if (result === undefined || preview === undefined) return;

  /** `edited` is the name of the control that changed. Nothing is previewed before one has. */
  const update = async (edited?: string): Promise<void> => {
    const slug = control("lesson").value;
    const groups = all("[data-for]", form);
    for (const group of groups) group.hidden = group.dataset.for !== slug;
    const group = groups.find(({ hidden }) => !hidden);
    if (group === undefined) return;
    const [section] = all<HTMLOptionElement>("option:checked", group);
    // Each number that the section reads, with the figure that shows it.
    const reads = new Map(JSON.parse(section?.dataset.reads ?? "[]") as [string, string | null][]);
    for (const label of all("[data-number]", group)) {
      label.hidden = !reads.has(label.dataset.number ?? "");
    }
    for (const note of all("[data-fixed]", form)) note.hidden = reads.size > 0;
    const discover = control("discover").checked;
    for (const note of all("[data-cover-note]", form)) {
      note.hidden = !discover || note.dataset.coverNote !== section?.dataset.cover;
    }

    const [notebook, { linkCard }] = await Promise.all([loadNotebook(slug), import("./link-card")]);
    if (group.hidden || section?.selected === false) return;
    for (const problem of all(".problem", form)) problem.remove();
    const numbers = new Map<string, string>();
    const changed = new Map<string, string>();
    for (const box of all<HTMLInputElement>("label:not([hidden]) > input", group)) {
      const text = readBox(box, notebook);
      if (text === undefined) continue;
      numbers.set(box.name, text);
      if (text !== box.defaultValue) changed.set(box.name, text);
    }
    if (numbers.size < reads.size) {
      result.replaceChildren(element("p", {}, teachWords()("form.mend")));
      return;
    }

    if (discover) changed.set("spoilers", "off");
    const root = control("language").value;
    const [lesson] = all("option:checked", control("lesson"));
    const page = `lessons/${slug}/`;
    const hash = section?.value ? `#${section.value}` : "";
    const digits = section?.dataset.digits;
    result.replaceChildren(
      linkCard({
        title: lesson?.textContent ?? "",
        link: `${location.origin}${root}${page}${searchFor(numbers, discover)}${hash}`,
        short: `${location.host}${root}${digits ?? page}${writeParams(changed)}${digits ? "" : hash}`,
      }),
    );
    if (edited === undefined) return;
    const figure = reads.get(edited) ?? [...reads.values()].find(Boolean);
    const embed = `${form.dataset.root ?? ""}embed/${slug}/${figure ?? ""}/`;
    showPreview(preview, figure ? embed + searchFor(numbers, false) : undefined);
  };

  const refresh = (edited?: string): void =>
    void update(edited).catch(() => toast(t("loadFailed")));
  // Not on `change`: that comes with the click on Copy, and would replace the button under it.
  form.addEventListener("input", ({ target }) => refresh((target as HTMLInputElement).name));
  form.addEventListener("submit", (event) => event.preventDefault());
  addEventListener("message", ({ source, data }: MessageEvent<{ height?: number } | null>) => {
    const frame = preview.querySelector("iframe");
    if (source === frame?.contentWindow && data?.height) frame.style.height = `${data.height}px`;
  });
  refresh();
}
