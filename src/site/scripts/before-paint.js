// Inlined in every page's head: no answer may be painted and then hidden, and no link may drop
// Discover mode, however slowly the other scripts arrive.
{
  // The page was left before its address had caught up with a move: see address.ts.
  try {
    const key = `last-stick:address:${location.pathname}`;
    const note = JSON.parse(sessionStorage.getItem(key));
    sessionStorage.removeItem(key);
    const returns = performance.getEntriesByType("navigation")[0].type !== "navigate";
    if (returns && note?.stale === location.search) {
      history.replaceState(note.kept, "", location.pathname + note.shown + location.hash);
    }
  } catch {
    // Storage is blocked.
  }

  const root = document.documentElement;
  const discover = new URLSearchParams(location.search).get("spoilers")?.toLowerCase() === "off";
  root.dataset.scripted = "";
  if (discover) root.dataset.spoilers = "off";

  const closeAnswers = () => {
    const waiting = `[data-reveal]${discover ? "" : "[data-after]"}[open]`;
    for (const answer of document.querySelectorAll(`${waiting}:not([data-held])`)) {
      answer.toggleAttribute("data-held", true);
      answer.removeAttribute("open");
    }
  };
  const parser = new MutationObserver(closeAnswers);
  parser.observe(root, { childList: true, subtree: true });
  document.addEventListener("readystatechange", () => (closeAnswers(), parser.disconnect()), {
    once: true,
  });

  // The mode lives in the links, so it needs no storage.
  const carryMode = () => {
    for (const link of document.querySelectorAll(
      "a[href]:not([href^='#'], [data-leave-discover])",
    )) {
      if (link.origin !== location.origin || new URLSearchParams(link.search).has("spoilers"))
        continue;
      link.search += `${link.search ? "&" : "?"}spoilers=off`;
    }
  };
  if (discover) new MutationObserver(carryMode).observe(root, { childList: true, subtree: true });
}
