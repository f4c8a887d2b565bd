import { writeParams } from "@/state/query-string";
import { $state } from "@/state/state";
import { all } from "./dom";
import { sectionInView } from "./outline";

/** The place linked to while it is still in view, or else the section being read. */
function place(): string {
  const linked = document.getElementById(location.hash.slice(1));
  // The header is at the top, so a reader who scrolled up to it has not really left their section.
  const section = sectionInView() ?? lastSection;
  if (linked === null) return section ? `#${section.id}` : location.hash;
  const { top, bottom } = linked.getBoundingClientRect();
  return section && (bottom < 0 || top > innerHeight) ? `#${section.id}` : location.hash;
}

/** Long enough to count as reading a section, and not as scrolling past it. */
const DWELL_MS = 1_200;

let lastSection: HTMLElement | undefined;

/** Makes each link to another language keep the section and the state. */
export function keepPlaceAcrossLanguages(): void {
  let dwelling: ReturnType<typeof setTimeout> | undefined;
  const dwell = (): void => {
    clearTimeout(dwelling);
    dwelling = setTimeout(() => (lastSection = sectionInView() ?? lastSection), DWELL_MS);
  };
  addEventListener("scroll", dwell, { passive: true });

  for (const link of all<HTMLAnchorElement>("a[data-language]")) {
    const aim = (): void => {
      link.search = writeParams($state.get());
      link.hash = place();
    };
    for (const type of ["pointerdown", "focus", "click"]) link.addEventListener(type, aim);
  }
}
