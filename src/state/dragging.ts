import { atom } from "nanostores";

/** True while a number in the prose is being dragged. Figures out of sight wait for it. */
export const $dragging = atom(false);
