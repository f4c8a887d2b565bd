import { useEffect, useState } from "react";
import { useScope } from "../frame/scope";

/** True once this figure has come near the screen. Costly work waits for that. */
export function useSeen(): boolean {
  const { id } = useScope();
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    const figure = document.getElementById(id);
    if (seen || figure === null) return undefined;
    const watcher = new IntersectionObserver(
      (entries) => setSeen(entries.some(({ isIntersecting }) => isIntersecting)),
      { rootMargin: "200px" },
    );
    watcher.observe(figure);
    return () => watcher.disconnect();
  }, [id, seen]);
  return seen;
}
