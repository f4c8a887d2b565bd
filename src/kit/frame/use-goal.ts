import { useEffect } from "react";
import { noteAttempt, pass } from "@/state/passed";
import { remember } from "@/state/progress";
import { useScope } from "./scope";

/** Once `reached`, the lesson moves on, and figures that wait for this one may show its answer. */
export function useGoal(reached: boolean): void {
  const { id } = useScope();
  useEffect(() => {
    if (reached) pass(id);
  }, [id, reached]);
}

/** Once an attempt is `finished`, right or wrong, the lesson moves on. */
export function useAttempt(finished: boolean): void {
  const { id } = useScope();
  useEffect(() => {
    if (finished) noteAttempt(id);
  }, [id, finished]);
}

/** Once `solved`, the device remembers it. Returns the name that it is kept under. */
export function useSolved(solved: boolean): string {
  const { id, slug = "" } = useScope();
  const name = `${slug}#${id}`;
  useEffect(() => {
    if (solved) remember({ solved: [name], lesson: slug });
  }, [solved, name, slug]);
  return name;
}
