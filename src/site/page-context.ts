import { type Locale, localeOf } from "@/text/locale";
import { speaker } from "@/text/phrasebook";
import type { Speaker } from "@/text/speaker";
import { routeOf } from "./routes";

export interface PageContext {
  readonly locale: Locale;
  /** The lesson on this page, or "" on any other page. */
  readonly slug: string;
  readonly t: Speaker<"site">;
}

/** What a component needs to know of the page that it is rendered on, from `Astro.params`. */
export function pageContext(params: Record<string, string | undefined>): PageContext {
  const locale = localeOf(params.locale);
  return { locale, slug: params.slug ?? "", t: speaker("site", locale) };
}

/** The folder of src/lessons that serves a page's prose: its lesson's, or else its route's. */
export function notebookName(params: Record<string, string | undefined>, url: URL): string {
  return params.slug ?? routeOf(localeOf(params.locale), url).replace(/\/$/, "");
}
