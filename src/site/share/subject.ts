import { searchFor } from "@/state/query-string";
import { all, element } from "../scripts/dom";
import { extentOf, siteAddress, stateOf } from "../scripts/links";

/** What is being shared: a section, a figure, a theorem or a fold. */
export interface Subject {
  readonly title: string;
  /** The address to write on the board, for a place in the course. It leads to the whole section. */
  readonly short: string | undefined;
  /** The figures here that can be embedded. */
  readonly figures: readonly HTMLElement[];
}

export function subjectOf(id: string): Subject {
  const target = document.getElementById(id);
  const extent = extentOf(id);
  const section = all("main h2").findLast(
    (heading) => heading === target || extent.comparePoint(heading, 0) < 0,
  );
  const digits = section?.dataset.short;
  const named = target?.matches("h2, h3") ? target : target?.querySelector("b, .name");
  return {
    title: target?.getAttribute("aria-label") ?? named?.textContent ?? document.title,
    short: digits && siteAddress(digits).replace(/^https?:\/\//, ""),
    figures: all("figure[data-figure]").filter((figure) => extent.intersectsNode(figure)),
  };
}

/** Room for the embed's own title and link, and for the status line to grow. */
const EMBED_MARGIN_PX = 112;
/** What a page with margins leaves of a small phone. */
const PHONE_WIDTH_PX = 304;

/** Gives each embed on the host's page the height that it asks for. */
const FOLLOW_HEIGHT = `addEventListener("message",e=>{if(e.data?.source==="last-stick"&&e.data.type==="height")for(const f of document.querySelectorAll("iframe[data-last-stick]"))if(f.contentWindow===e.source)f.height=e.data.height})`;

/** The taller of a figure's heights here and on a phone, for a host that strips the script. */
function tallest(figure: HTMLElement): number {
  const [frame = figure] = all("[data-frame]", figure);
  const { offsetHeight, style } = frame;
  const { width } = style;
  style.width = `${PHONE_WIDTH_PX}px`;
  const onPhone = frame.offsetHeight;
  style.width = width;
  return Math.max(offsetHeight, onPhone);
}

/** HTML that shows a figure on another site. */
export function iframeCode(figure: HTMLElement, withState: boolean, discover: boolean): string {
  const search = searchFor(withState ? stateOf(figure.id) : new Map(), discover);
  const iframe = element("iframe", {
    src: siteAddress(`embed/${figure.dataset.figure ?? ""}/${figure.id}/${search}`),
    title: figure.getAttribute("aria-label") ?? "",
    width: "100%",
    height: String(tallest(figure) + EMBED_MARGIN_PX),
    style: "border:0",
    loading: "lazy",
    allow: "clipboard-write",
    "data-last-stick": "",
  });
  return `${iframe.outerHTML}<script>${FOLLOW_HEIGHT}</script>`;
}
