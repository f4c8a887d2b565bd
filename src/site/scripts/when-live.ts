/**
 * Resolves once React has taken over every figure, which it must find as the build left it.
 * One that has failed is not waited for.
 */
export function whenLive(): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (document.querySelector("[data-frame]:not([data-live], [data-failed] *)")) return;
      watcher.disconnect();
      resolve();
    };
    const watcher = new MutationObserver(check);
    watcher.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ["data-live", "data-failed"],
    });
    check();
  });
}
