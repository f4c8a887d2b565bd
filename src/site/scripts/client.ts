/** Starts the islands of a built page, in place of Astro's own script. No island has children. */
import { type ComponentType, createElement, startTransition } from "react";
import { flushSync } from "react-dom";
import { hydrateRoot } from "react-dom/client";
import { afterPaint } from "@/state/after-paint";

/** By script. Each is chosen once, so that two islands can never wait for each other. */
const leaders = new Map<string, Element>();

/**
 * Islands ask to start in any order. Of those that share this one's script, and so can start now,
 * the one that a link points at leads, or else the page's first.
 */
function leaderOf(island: HTMLElement): Element {
  const alike = `[component-url="${island.getAttribute("component-url") ?? ""}"]`;
  const linked = document.getElementById(location.hash.slice(1))?.querySelector(alike);
  const leader = leaders.get(alike) ?? linked ?? document.querySelector(alike) ?? island;
  leaders.set(alike, leader);
  return leader;
}

/** The leader is painted, ready to play, before the others begin: React would share the time among them. */
export default (island: HTMLElement) =>
  async (View: ComponentType, props: object): Promise<void> => {
    // On a translated page, translated.js puts the figure's own text back, and cancels the event.
    const isTranslated = (): boolean =>
      !island.dispatchEvent(new Event("hydrating", { cancelable: true }));
    const hydrate = (): void => {
      const identifierPrefix = island.getAttribute("prefix") ?? undefined;
      hydrateRoot(island, createElement(View, props), { identifierPrefix });
    };
    if (!island.hasAttribute("ssr")) return;
    const leader = leaderOf(island);
    if (leader !== island) {
      do await new Promise<void>(afterPaint);
      while (leader.hasAttribute("ssr") && leader.isConnected);
    }
    if (isTranslated() || leader === island) flushSync(hydrate);
    else startTransition(hydrate);
  };
