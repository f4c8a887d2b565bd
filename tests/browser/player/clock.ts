/** Time, in the page under play: whatever waits for a pause, a frame or a paint need not wait. */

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

class AlwaysInSight {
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
    IntersectionObserver: AlwaysInSight,
  });
}

const { port1, port2 } = new MessageChannel();

/** React renders in a posted task, so one posted after it finds that done. */
function nextTask(): Promise<unknown> {
  return new Promise((done) => {
    port1.onmessage = done;
    port2.postMessage(null);
  });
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
    await new Promise((passed) => realTimeout(passed, 4));
  }
  return true;
}
