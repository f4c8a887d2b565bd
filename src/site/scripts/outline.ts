import { all, setAria } from "./dom";

/** The heading of the section being read; nothing above the first. */
export function sectionInView(): HTMLElement | undefined {
  return all("main h2[id]:not(details:not([open]) *)").findLast(
    (heading) => heading.getBoundingClientRect().top < innerHeight * 0.35,
  );
}

/** Marks the section being read in the outline, and closes the menu once it has been used. */
export function followReader(): void {
  const links = all<HTMLAnchorElement>("[data-toc] a");
  const mark = (): void => {
    const section = sectionInView();
    const hash = section ? `#${section.id}` : links[0]?.hash;
    for (const link of links) setAria(link, "current", link.hash === hash ? "location" : null);
  };
  if (links.length > 0) {
    addEventListener("scroll", mark, { passive: true });
    mark();
  }

  for (const menu of all<HTMLDetailsElement>("[data-site-menu]")) {
    document.addEventListener("click", ({ target }) => {
      if (menu.firstElementChild?.contains(target as Node)) return;
      if (menu.contains(document.activeElement)) menu.querySelector("summary")?.focus();
      menu.open = false;
    });
    // A tap on a board makes no click.
    document.addEventListener("pointerdown", ({ target }) => {
      if (!menu.contains(target as Node)) menu.open = false;
    });
    menu.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape") return;
      menu.open = false;
      menu.querySelector("summary")?.focus();
    });
  }
}
