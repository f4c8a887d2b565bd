/** Whether the reader has asked for less motion. CSS looks after its own; this is for a script's. */
export function reducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
