import { openDialog } from "../scripts/dialog";
import { adoptStyles, element, isDiscovering, t } from "../scripts/dom";
import { type Found, pagesFor } from "./pagefind";
import css from "./search.css?inline";

adoptStyles(css);

const MOST_SECTIONS = 3;

function hits({ meta, sub_results: sections }: Found): HTMLElement[] {
  const best = [...sections].sort((a, b) => b.locations.length - a.locations.length);
  return best.slice(0, MOST_SECTIONS).map(({ title, url, excerpt }) => {
    // The words that matched may lie past a lesson's frontier.
    const href = url.replace(/(\/lessons\/[^/]+\/)/, "$1?read=all");
    const link = element("a", { href }, element("b", {}, title));
    if (title !== meta.title) link.append(" ", element("small", {}, meta.title));
    // An excerpt could be the very answer that Discover mode hides.
    if (!isDiscovering()) link.append(Object.assign(element("span"), { innerHTML: excerpt }));
    return element("li", {}, link);
  });
}

/** Searches the book in the page's language. Each result is a section. */
export function openSearch(): void {
  const box = element("input", {
    type: "search",
    class: "text-box",
    "aria-label": t("search.label"),
    placeholder: t("search.example"),
    maxlength: "200",
    autofocus: "",
  });
  const status = element("p", { role: "status" });
  const list = element("ul");
  const dialog = openDialog(
    t("search.label"),
    element("div", { class: "search" }, box, status, list),
  );
  let failed = false;
  let latest = 0;
  const show = (items: readonly HTMLElement[], message: string): void => {
    if (list.contains(document.activeElement)) box.focus();
    list.replaceChildren(...items);
    status.textContent = message;
  };
  const search = (): void => {
    const query = box.value.trim();
    const turn = ++latest;
    pagesFor(query).then(
      (pages) => {
        if (pages === undefined || turn !== latest) return;
        const items = pages.flatMap(hits);
        const count = items.length;
        failed = false;
        show(items, query && t(count > 0 ? "search.found" : "search.none", { count, query }));
      },
      () => {
        if (turn !== latest) return;
        failed = true;
        show([], t("search.failed"));
      },
    );
  };
  const retry = (): void => {
    if (failed) search();
  };
  // With nothing typed yet, this only loads the search.
  search();

  addEventListener("online", retry);
  dialog.addEventListener("close", () => removeEventListener("online", retry));
  box.addEventListener("input", search);
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter") {
      retry();
      list.querySelector("a")?.click();
    }
    if (event.key === "Escape") dialog.close();
  });
  dialog.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const stops: HTMLElement[] = [box, ...list.querySelectorAll("a")];
    stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
  });
  list.addEventListener("click", () => dialog.close("followed"));
}
