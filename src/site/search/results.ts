import { isDiscovering, searchFor } from "@/state/query-string";
import { $state } from "@/state/state";
import { asset } from "../routes";
import { element, t } from "../scripts/dom";
import { type Hit, folded } from "./finder";

/** In words, and the gaps between them. */
const BEFORE = 12;
const LENGTH = 44;

function excerpt({ text, names, terms }: Hit): HTMLElement {
  const others = names ? `${t("search.otherNames", { names: names.join(", ") })} ` : "";
  const pieces = (others + text).split(/([\p{L}\p{N}]+)/u);
  const matches = (piece: string): boolean => terms.includes(folded(piece));
  const longest = terms.reduce((best, term) => (term.length > best.length ? term : best), "");
  const from = Math.max(pieces.findIndex((piece) => folded(piece) === longest) - BEFORE, 0);
  const shown = pieces
    .slice(from, from + LENGTH)
    .map((piece) => (matches(piece) ? element("mark", {}, piece) : piece));
  const [start, end] = [from > 0 ? "…" : "", from + LENGTH < pieces.length ? "…" : ""];
  return element("span", {}, start, ...shown, end);
}

function hrefOf({ address }: Hit): string {
  const url = new URL(asset(address), location.href);
  const state = new Map(url.pathname === location.pathname ? $state.get() : []);
  // The words that matched may lie past a lesson's frontier.
  if (/\/lessons\/./.test(url.pathname) && url.hash !== "") state.set("read", "all");
  const search = state.size > 0 ? searchFor(state).replace(/^\?read=all&v=\d+/, "?read=all") : "";
  return url.pathname + search + url.hash;
}

export function resultOf(hit: Hit): HTMLElement {
  const { title, page, lang } = hit;
  const link = element("a", { href: hrefOf(hit), ...(lang && { lang }) }, element("b", {}, title));
  const where = [page, lang && t("search.inEnglish")].filter(Boolean).join(" · ");
  if (where !== "") link.append(" ", element("small", {}, where));
  // An excerpt could be the very answer that Discover mode hides.
  if (!isDiscovering()) link.append(excerpt(hit));
  return element("li", {}, link);
}
