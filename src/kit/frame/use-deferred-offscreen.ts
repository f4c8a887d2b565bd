import { useEffect, useState } from "react";
import { $dragging } from "@/state/dragging";
import { useScope } from "./scope";

const PAUSE_MS = 800;

/** `values`, except that a figure out of sight keeps those it had until a drag ends or pauses. */
export function useDeferredOffscreen<T>(values: T): T {
  const { id } = useScope();
  const [kept, keep] = useState<T>();
  useEffect(
    () =>
      $dragging.listen((dragging) => {
        const figure = document.getElementById(id);
        const { top = 0, bottom = 0 } = figure?.getBoundingClientRect() ?? {};
        const inSight = bottom > 0 && top < innerHeight;
        figure?.toggleAttribute("data-dragged", dragging && inSight);
        keep(dragging && !inSight ? values : undefined);
      }),
    [id, values],
  );
  const behind = kept !== undefined && kept !== values;
  useEffect(() => {
    if (!behind) return undefined;
    const timer = setTimeout(() => keep(values), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [behind, values]);
  return kept ?? values;
}
