/** The copy of the book on this device, as a page sees it. */
import { asset } from "../routes";
import { type Question, type Report, storeOf, workerOf } from "./protocol";

const scope = new URL(asset(""), location.origin).href;

export interface SavedCopy {
  /** The worker whose edition is in use, and one that is saved but waits for its turn. */
  readonly inUse: string | undefined;
  readonly waiting: string | undefined;
  /** Whether the newer of those has all its files. */
  readonly whole: boolean;
  /** Whether anything is stored, if only part of a save that failed. */
  readonly stored: boolean;
}

export function workerAddress(edition: string): string {
  return scope + workerOf(edition);
}

async function ownRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const found = await navigator.serviceWorker.getRegistration(scope);
  // Another site higher up on this host may have a worker too.
  return found?.scope === scope ? found : undefined;
}

/** Waits for a worker to leave the given states. */
async function past(worker: ServiceWorker, ...states: ServiceWorkerState[]): Promise<void> {
  while (states.includes(worker.state)) {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
}

/** A worker's answer, or nothing if it leaves the given states without one. */
function ask(
  worker: ServiceWorker,
  question: Question,
  ...states: ServiceWorkerState[]
): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((answered) => {
    port1.onmessage = ({ data }) => answered(data);
    void past(worker, ...states).then(answered);
  });
}

async function isWhole(
  registration: ServiceWorkerRegistration | undefined,
  question: "check" | "refill",
): Promise<boolean> {
  const worker = registration?.waiting ?? registration?.active;
  if (!worker) return false;
  return (await ask(worker, question, "installed", "activating", "activated")) === "whole";
}

/** Lets a waiting edition take over, unless another page of the book is open. */
async function handOver(registration: ServiceWorkerRegistration): Promise<void> {
  const { waiting, active } = registration;
  if (waiting && active && (await ask(waiting, "take over", "installed")) === false) return;
  const next = waiting ?? active;
  if (next !== null) await past(next, "installed", "activating");
}

/** What is saved, once any save under way has ended. It throws where a browser forbids saving. */
export async function savedCopy(): Promise<SavedCopy> {
  const registration = await ownRegistration();
  if (registration?.installing) await past(registration.installing, "installing");
  if (registration) await handOver(registration);
  return {
    inUse: registration?.active?.scriptURL,
    waiting: registration?.waiting?.scriptURL,
    whole: await isWhole(registration, "check"),
    stored: await caches.has(storeOf(scope)),
  };
}

/** Saves the edition of this worker whole, or throws and leaves the saved one as it was. */
export async function save(worker: string): Promise<void> {
  const registration = await navigator.serviceWorker.register(worker, { scope });
  // A worker that is there already may be of a release whose files the host no longer has.
  if (registration.installing === null) await registration.update().catch(() => undefined);
  const { installing } = registration;
  if (installing) await past(installing, "parsed", "installing");
  const saved = installing
    ? installing.state !== "redundant"
    : await isWhole(registration, "refill");
  if (!saved) throw new Error(`${worker} could not be saved`);
}

export async function remove(): Promise<void> {
  await (await ownRegistration())?.unregister();
  await caches.delete(storeOf(scope));
}

export function onReport(listener: (report: Report) => void): void {
  new BroadcastChannel(storeOf(scope)).onmessage = ({ data }) => listener(data as Report);
}
