/**
 * Takes whatever is moving on the page to its end, as a press begins. While anything moves, in any
 * figure, a slow phone must work it out again at each step of the press.
 */
export function endMotion(): void {
  for (const motion of document.getAnimations()) {
    if (motion.effect?.getComputedTiming().endTime !== Infinity) motion.finish();
  }
}
