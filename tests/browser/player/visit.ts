import type { Random } from "@/solver/random";
import { settle } from "./clock";

/** A match is `stopped` when its figure asks for only a move or two. */
export type End = "won" | "lost" | "stopped" | "solved" | "wrong" | "hinted" | "undone";

/** A placeholder, but not an argument in TeX; or what a missing value prints as. */
const BROKEN = /(?<![\w\\}\]^_])\{[a-z]\w*[}|]|undefined|NaN|\[object /;

const STEPS_SHOWN = 12;

/** The player's time with one figure: what it has done, and the ends that it has seen. */
export class Visit {
  readonly ends = new Set<End>();
  readonly steps: string[] = [];
  private hadFocus = false;

  /** `room` holds the figure and any form that sets it up. */
  constructor(
    readonly room: HTMLElement,
    readonly random: Random,
  ) {}

  /** Does one thing, lets the page answer, and throws if anything is then amiss. */
  async step(name: string, act: () => void): Promise<void> {
    this.steps.push(name);
    act();
    await settle();
    this.check();
  }

  focus(control: HTMLElement): void {
    control.focus({ preventScroll: true });
    this.hadFocus ||= document.activeElement === control;
  }

  has(selector: string): boolean {
    return this.room.querySelector(selector) !== null;
  }

  fail(fault: string): never {
    throw new Error(`${fault}, after: ${this.steps.slice(-STEPS_SHOWN).join(" → ")}`);
  }

  private check(): void {
    if (!this.has("[data-frame][data-live]")) this.fail("the figure has stopped working");
    const markup = this.room.innerHTML;
    const at = markup.search(BROKEN);
    if (at >= 0) this.fail(`broken text “${markup.slice(Math.max(0, at - 60), at + 30)}”`);
    const active = document.activeElement!;
    const lost = active === document.body || active.matches(":disabled") || !isShown(active);
    if (this.hadFocus && lost) this.fail("the focus is lost");
    if (this.has("[data-solved]")) this.ends.add("solved");
  }
}

export function isShown(element: Element): boolean {
  return element.checkVisibility({ visibilityProperty: true });
}
