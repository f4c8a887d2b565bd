import { useEffect, useState } from "react";
import { flushSync } from "react-dom";

export const PARTS = ["sheets", "key", "both"] as const;
export type Part = (typeof PARTS)[number];

/** The part that a button is printing, if one is, and the way to print one. */
export function usePrinting(): [Part | undefined, (part: Part) => void] {
  const [printing, setPrinting] = useState<Part>();
  useEffect(() => {
    const finish = (): void => setPrinting(undefined);
    addEventListener("afterprint", finish);
    return () => removeEventListener("afterprint", finish);
  }, []);

  const print = (part: Part): void => {
    // The browser lays the pages out before `print` returns, so the choice must be in the DOM.
    flushSync(() => setPrinting(part));
    window.print();
  };
  return [printing, print];
}
