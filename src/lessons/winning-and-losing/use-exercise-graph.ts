import { useMemo } from "react";
import { choiceField } from "@/solver/input/fields";
import { pick } from "@/solver/random";
import { pageRandom } from "@/kit/frame/page-random";
import { useField } from "@/kit/frame/use-field";
import { type Graph, layGraph } from "./graph-layout";

/** Each has five sticks, so a fresh graph is as tall as the last. */
const STARTS = ["1-2-2", "1-1-3", "1-4", "2-3"] as const;
type Start = (typeof STARTS)[number];

/** The graph of an exercise, its name, and a way to change it for another. */
export function useExerciseGraph(initial: Start): [Graph, Start, () => void] {
  const [start, setStart] = useField("start", choiceField(STARTS), initial, "setup");
  const graph = useMemo(() => layGraph({ heaps: start.split("-").map(Number) }, 66), [start]);
  const others = STARTS.filter((other) => other !== start);
  return [graph, start, () => setStart(pick(pageRandom, others) ?? start)];
}
