import { useState } from "react";
import { useResets } from "../frame/reset";
import { valueKey } from "../frame/value-key";

/** Like `useState`, but it goes back to `initial` when `moment` changes or the figure is reset. */
export function useMoment<T>(moment: unknown, initial: T): [T, (value: T) => void] {
  const now = valueKey([useResets(), moment]);
  const [held, setHeld] = useState({ at: now, value: initial });
  if (held.at !== now) setHeld({ at: now, value: initial });
  return [held.at === now ? held.value : initial, (value) => setHeld({ at: now, value })];
}
