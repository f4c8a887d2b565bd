/**
 * A double click, a double tap or a held key makes one move. Its second half would otherwise land
 * on whatever has taken the first one's place: a friend's move, or Play again.
 */

/** From one lift to the next touch, as on Android. */
const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PX = 24;

let lifted: PointerEvent | undefined;
let byMouse = false;
/** The press under way repeats the one before. */
let repeats = false;
let spent = false;

function begin(isRepeat: boolean): void {
  repeats = isRepeat;
  spent &&= isRepeat;
}

function swallow(event: Event): void {
  if (!repeats || !spent) return;
  event.stopPropagation();
  if (event.cancelable) event.preventDefault();
}

function isSecondTap({ timeStamp, clientX, clientY }: PointerEvent): boolean {
  return (
    lifted !== undefined &&
    timeStamp - lifted.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(clientX - lifted.clientX, clientY - lifted.clientY) < DOUBLE_TAP_PX
  );
}

function on<K extends keyof WindowEventMap>(
  type: K,
  listener: (event: WindowEventMap[K]) => void,
): void {
  if (typeof addEventListener === "function") addEventListener(type, listener, true);
}

// The system counts a mouse's clicks, at the reader's own speed. Nothing counts taps everywhere.
on("pointerdown", (press) => {
  byMouse = press.pointerType === "mouse";
  if (!byMouse) begin(isSecondTap(press));
  lifted = undefined;
});
on("pointerup", (lift) => (lifted = lift));
on("mousedown", ({ detail }) => byMouse && begin(detail > 1));
on("touchend", swallow);
// A click made by a key or a screen reader has no `detail`.
on("click", (click) => click.detail > 0 && swallow(click));
on("keydown", (press) => {
  [byMouse, lifted] = [false, undefined];
  begin(press.repeat && (press.key === "Enter" || press.key === " "));
  swallow(press);
});

/** Notes that the present press has made a move, so that its repeats do nothing. */
export function spendPress(): void {
  spent = true;
}

/** Whether the last press was a mouse's, which is exact enough to need no confirming. */
export function pressedByMouse(): boolean {
  return byMouse;
}

/** Where a finger or a mouse last lifted, unless another press has begun since. */
export function lastLift(): PointerEvent | undefined {
  return lifted;
}
