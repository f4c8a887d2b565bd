/**
 * The service worker of one edition. A new release is saved beside the old one, and then waits
 * until no page of the book is open, so that no page ever sees files of both.
 */
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { type Question, type Report, type SavedFile, storeOf } from "./protocol";

// TypeScript's own types for workers cannot share a project with those for pages.
interface WorkerEvent extends MessageEvent {
  waitUntil(work: Promise<unknown>): void;
}
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options: { type: "window"; includeUncontrolled: true }): Promise<{ url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};
/** The build writes it in. */
declare const FILES: readonly SavedFile[];

/** Workbox fetches one file after another, and most of these are tiny. */
const LANES = 6;

const { scope } = self.registration;
const cacheName = storeOf(scope);
// With its digest checked, a file of another release fails the save instead of joining it.
const entries = FILES.map(([url, digest]): PrecacheEntry => ({
  url,
  revision: digest,
  integrity: `sha256-${digest}`,
}));
const saved = new PrecacheController({ cacheName });
saved.addToCacheList(entries);

/** Fetches the files that are not yet saved. */
async function save(cause: WorkerEvent): Promise<void> {
  // Workbox stores what it fetches only for an event of this type.
  const event = { type: "install", waitUntil: (work: Promise<unknown>) => cause.waitUntil(work) };
  const channel = new BroadcastChannel(cacheName);
  const report = (news: Report): void => channel.postMessage(news);
  let count = 0;
  const handlerDidComplete = ({ error }: { error?: Error }): Promise<void> => {
    if (error === undefined) report({ done: ++count / entries.length });
    return Promise.resolve();
  };
  const lanes = Array.from({ length: LANES }, (_, lane) => {
    const share = new PrecacheController({ cacheName, plugins: [{ handlerDidComplete }] });
    share.addToCacheList(entries.filter((_, index) => index % LANES === lane));
    return share.install(event);
  });
  await Promise.all(lanes).catch((error: unknown) => {
    if ((error as Error).name === "QuotaExceededError") report({ full: true });
    throw error;
  });
}

/** The saving page asks. It holds no game, so if it is the only page there is none to spoil. */
async function takeOverIfAlone(): Promise<boolean> {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = pages.filter(({ url }) => url.startsWith(scope)).length <= 1;
  if (alone) void self.skipWaiting();
  return alone;
}

/** A worker can outlive its files: a browser revives one that was removed while a page still used it. */
async function isWhole(): Promise<boolean> {
  if (!(await caches.has(cacheName))) return false;
  const held = new Set((await (await caches.open(cacheName)).keys()).map(({ url }) => url));
  return [...saved.getURLsToCacheKeys().values()].every((key) => held.has(key));
}

async function answer(event: WorkerEvent): Promise<boolean | "whole"> {
  const question = event.data as Question;
  if (question === "take over") return takeOverIfAlone();
  if (question === "refill") await save(event);
  return (await isWhole()) && "whole";
}

/** A page that is not saved comes from the network. Failing that, the saving page says why not. */
async function unsavedPage({ url, request }: { url: URL; request: Request }): Promise<Response> {
  if (saved.getCacheKeyForURL(`${url.pathname}/`) !== undefined) {
    return Response.redirect(`${url.pathname}/${url.search}`);
  }
  try {
    return await fetch(request);
  } catch {
    const notices = saved.getCachedURLs().filter((address) => address.endsWith("/offline/"));
    const [inItsLanguage] = notices
      .filter((address) => url.href.startsWith(new URL("..", address).href))
      .sort((a, b) => b.length - a.length);
    return (await saved.matchPrecache(inItsLanguage ?? notices[0] ?? scope)) ?? Response.error();
  }
}

self.addEventListener("install", (event) => event.waitUntil(save(event)));
self.addEventListener("activate", (event) =>
  event.waitUntil(saved.activate(event).then(() => self.clients.claim())),
);
self.addEventListener("message", (event) => {
  const answered = answer(event).catch(() => false);
  event.waitUntil(answered.then((reply) => event.ports[0]?.postMessage(reply)));
});

// A query holds a page's state, and never changes the file.
registerRoute(new PrecacheRoute(saved, { ignoreURLParametersMatching: [/^/], cleanURLs: false }));
registerRoute(new NavigationRoute(unsavedPage));
