import { element } from "./dom";
import styles from "./toast.module.css";

const SHOWN_MS = 6_000;

let shown: HTMLElement | undefined;

/** A short message at the foot of the window. It stays for as long as it is being used. */
export function toast(message: string, ...extras: HTMLElement[]): void {
  shown?.remove();
  const status = element("span", { role: "status" });
  const box = element("div", { class: `${styles.toast ?? ""} screen-only` }, status, ...extras);
  shown = box;
  // Next to the control that asked for it, so that the Tab key reaches its buttons first.
  const asker = document.activeElement?.closest("main .heading, main figure");
  (asker ?? document.querySelector("main"))?.append(box);
  // A live region is heard only if its text arrives after it does.
  requestAnimationFrame(() => (status.textContent = message));
  const timer = setInterval(() => {
    // A dialog that was opened from here hands the focus back.
    if (box.matches(":hover, :focus-within") || document.querySelector("dialog[open]")) return;
    clearInterval(timer);
    box.remove();
  }, SHOWN_MS);
}
