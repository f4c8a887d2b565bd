import { useEffect } from "react";
import { pass } from "@/state/passed";
import { useScope } from "./scope";

/** Once `reached`, opens every `<Reveal after="this figure's id">` in the lesson. */
export function useGoal(reached: boolean): void {
  const { id } = useScope();
  useEffect(() => {
    if (reached) pass(id);
  }, [id, reached]);
}
