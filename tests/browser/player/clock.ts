/** Time, in the page under play: whatever waits for a pause, a frame or a paint need not wait. */

declare const scheduler: { postTask(run: () => void): Promise<unknown> };

const realTimeout = setTimeout.bind(window);
const realClear = clearTimeout.bind(window);

/** Enough for a move to land and be answered. An animation goes on with the next press. */
const ROUNDS = 5;

const waiting = new Map<number, { run: () => void; delay: number; repeats: boolean }>();
/** Above any number that the browser has given out. */
let lastId = 1e6;

function wait(run: () => void, delay = 0, repeats = false): number {
  waiting.set(++lastId, { run, delay, repeats });
  return lastId;
}

function cancel(id: number): void {
  if (!waiting.delete(id)) realClear(id);
}

/** An observer that reports once, with no frame to wait for. Everything is in sight. */
class PromptObserver {
  private readonly reports: number[] = [];
  constructor(private readonly report: (entries: object[]) => void) {}
  observe(target: Element): void {
    this.reports.push(wait(() => this.report([{ target, isIntersecting: true }])));
  }
  disconnect(): void {
    this.reports.forEach(cancel);
  }
}

export function stopClock(): void {
  Object.assign(window, {
    setTimeout: (run: () => void, delay?: number) => wait(run, delay),
    setInterval: (run: () => void, delay?: number) => wait(run, delay, true),
    requestAnimationFrame: (run: (now: number) => void) => wait(() => run(performance.now())),
    clearTimeout: cancel,
    clearInterval: cancel,
    cancelAnimationFrame: cancel,
    IntersectionObserver: PromptObserver,
    ResizeObserver: PromptObserver,
  });
}

/** React renders in a task, which it posts with `setImmediate` if there is one. A message costs more. */
export function shareTasks(): void {
  Object.assign(window, { setImmediate: (run: () => void) => void scheduler.postTask(run) });
}

/** A task posted after React's finds that done. */
function nextTask(): Promise<unknown> {
  return scheduler.postTask(() => undefined);
}

export function realPause(ms: number): Promise<unknown> {
  return new Promise((passed) => realTimeout(passed, ms));
}

/** Lets the page finish what a press began. */
export async function settle(): Promise<void> {
  await nextTask();
  for (let round = 0; round < ROUNDS && waiting.size > 0; round++) {
    for (const [id, { run, repeats }] of [...waiting].sort(([, a], [, b]) => a.delay - b.delay)) {
      if (!waiting.has(id)) continue;
      if (!repeats) waiting.delete(id);
      run();
      await Promise.resolve();
    }
    await nextTask();
  }
}

/** Waits in real time, as for a worker. False if `done` never came true. */
export async function until(done: () => boolean, mostMs: number): Promise<boolean> {
  for (const end = performance.now() + mostMs; !done(); await settle()) {
    if (performance.now() > end) return false;
    await realPause(4);
  }
  return true;
}
