/**
 * Runs `work` once the next frame is painted, so that what the reader touched answers at once and
 * the rest of the page follows. An observer's first report comes exactly then; a posted task may not.
 */
export function afterPaint(work: () => void): void {
  const observer = new IntersectionObserver(() => {
    observer.disconnect();
    work();
  });
  observer.observe(document.documentElement);
}
