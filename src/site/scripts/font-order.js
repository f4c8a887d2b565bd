// Inlined in every page's head. On a slow line the fonts would hold up the first move by seconds,
// so there the page opens in its stand-in fonts, and its own come once the figures work.
{
  const SLOW_MS = 350;
  const PATIENCE_MS = 15_000;
  const root = document.documentElement;
  const [visit] = performance.getEntriesByType("navigation");
  const slow = performance.now() - (visit?.requestStart ?? 0) > SLOW_MS;
  // A reader who comes from another page of the book has the fonts already.
  if (slow && !document.referrer.startsWith(location.origin)) {
    root.dataset.standIns = "";
    const release = () => {
      const waking = document.querySelector("[data-frame]:not([data-live], [data-failed] *)");
      if (waking && performance.now() < PATIENCE_MS) setTimeout(release, 250);
      else delete root.dataset.standIns;
    };
    addEventListener("load", release);
  } else {
    for (const href of document.currentScript.dataset.fonts.split(" ")) {
      const link = { rel: "preload", as: "font", crossOrigin: "", href };
      document.head.append(Object.assign(document.createElement("link"), link));
    }
  }
}
