import type { Rows, Take } from "../../rows";

/** The move that scores most at once: the whole of the longest row. */
export function greedyMove({ heaps }: Rows): Take {
  const take = Math.max(...heaps);
  return { row: heaps.indexOf(take), take };
}
