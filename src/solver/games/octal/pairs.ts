import type { Rows } from "../../rows";

/** Whether the rows pair off by size, so that every move can be copied. */
export function inPairs({ heaps }: Rows): boolean {
  return heaps.every(
    (heap) => heap === 0 || heaps.filter((each) => each === heap).length % 2 === 0,
  );
}
