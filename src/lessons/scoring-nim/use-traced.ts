import { type CSSProperties, useMemo, useState } from "react";
import { useScope } from "@/kit/frame/scope";
import { usePassed } from "@/kit/frame/use-passed";
import { cssVars } from "@/kit/layout/Box";
import type { View } from "./view";

/** How far past the handle a graph shows. */
const MARGIN = 0.5;

/**
 * For the class `traced`: the bonuses that the handle has been over. A graph shows only those until
 * its question is answered or skipped, and then this is `undefined`.
 */
export function useTraced(view: View, bonus: number): CSSProperties | undefined {
  const { id } = useScope();
  const passed = usePassed(id);
  const [[least, most], setSeen] = useState([bonus, bonus] as const);
  if (!passed && (bonus < least || bonus > most)) {
    setSeen([Math.min(least, bonus), Math.max(most, bonus)]);
  }
  const unseen = `${100 - view.across(most + MARGIN)}% -1rem ${view.across(least - MARGIN)}%`;
  return useMemo(
    () => (passed ? undefined : cssVars({ traced: `inset(-1rem ${unseen})` })),
    [passed, unseen],
  );
}
