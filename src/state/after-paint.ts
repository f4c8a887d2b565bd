const waiting = new Set<() => void>();

/**
 * Runs `work` once the next frame is painted, so that what the reader touched answers at once and
 * the rest of the page follows. An observer's first report comes exactly then; a posted task may not.
 */
export function afterPaint(work: () => void): void {
  const run = (): void => {
    observer.disconnect();
    if (waiting.delete(run)) work();
  };
  const observer = new IntersectionObserver(run);
  waiting.add(run);
  observer.observe(document.documentElement);
}

/** Runs all such work now. A page that is being left will paint no other frame. */
export function skipPaint(): void {
  for (const run of [...waiting]) run();
}
