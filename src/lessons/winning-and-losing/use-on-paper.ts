import { useEffect, useState } from "react";
import { flushSync } from "react-dom";

/** Whether the page is being printed. Nobody can grow a tree on paper, so it prints whole. */
export function useOnPaper(): boolean {
  const [onPaper, setOnPaper] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    // The browser lays the pages out as soon as this event has been handled.
    addEventListener("beforeprint", () => flushSync(() => setOnPaper(true)), { signal });
    addEventListener("afterprint", () => setOnPaper(false), { signal });
    return () => listening.abort();
  }, []);
  return onPaper;
}
