import { asset } from "../routes";

export interface Found {
  readonly meta: { readonly title: string };
  readonly sub_results: readonly {
    readonly title: string;
    readonly url: string;
    /** HTML, escaped by Pagefind but for its `<mark>`s. */
    readonly excerpt: string;
    readonly locations: readonly number[];
  }[];
}

interface Results {
  readonly results: readonly { data(): Promise<Found> }[];
}

/** The part of Pagefind's interface that is used here. */
interface Pagefind {
  options(options: { baseUrl: string; excerptLength: number }): Promise<void>;
  search(query: string): Promise<Results>;
  debouncedSearch(query: string): Promise<Results | null>;
  destroy(): Promise<void>;
}

const MOST_PAGES = 6;

let loading: Promise<Pagefind> | undefined;
let failures = 0;

async function load(): Promise<Pagefind> {
  // A browser remembers a failed import, and Pagefind a failed start, so a retry needs a new address.
  const address = asset(`pagefind/pagefind.js${failures > 0 ? `?try=${failures}` : ""}`);
  const pagefind = (await import(/* @vite-ignore */ address)) as Pagefind;
  await pagefind.options({ baseUrl: asset(""), excerptLength: 22 });
  return pagefind;
}

async function fetched(file: string): Promise<Response> {
  const response = await fetch(asset(`pagefind/${file}`));
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return response;
}

/** Throws unless all of this language's index can be had. */
async function checkIndex(): Promise<void> {
  const parts = (await (await fetched("parts.json")).json()) as string[];
  const own = parts.filter((part) =>
    part.startsWith(`${document.documentElement.lang.toLowerCase()}_`),
  );
  await Promise.all(own.map(async (part) => (await fetched(`index/${part}`)).arrayBuffer()));
}

async function ask(pagefind: Pagefind, query: string): Promise<Found[] | undefined> {
  let found = await pagefind.debouncedSearch(query);
  if (found === null) return undefined;
  // Pagefind takes a part of the index that did not arrive for one without the word.
  if (found.results.length === 0 && query !== "") {
    await checkIndex();
    found = await pagefind.search(query);
  }
  return Promise.all(found.results.slice(0, MOST_PAGES).map((page) => page.data()));
}

/** The best pages for a query, or nothing if a later query overtook it. Throws if the network fails. */
export async function pagesFor(query: string): Promise<Found[] | undefined> {
  const attempt = (loading ??= load());
  try {
    return await ask(await attempt, query);
  } catch (error) {
    if (loading === attempt) {
      loading = undefined;
      failures++;
      attempt.then((pagefind) => pagefind.destroy()).catch(() => undefined);
    }
    throw error;
  }
}
