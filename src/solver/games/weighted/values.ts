import { requireCells } from "../../cache";
import { LIMITS } from "../../limits";
import { Refusal } from "../../refusal";
import type { Progress } from "../../ruleset";
import { weightOf } from "./theorem";

/** Every cell is an option of under a quarter of the others, on average. */
const MOST_CELLS = Math.floor(Math.sqrt(4 * LIMITS.tableSteps));

/** The Grundy values of up to `heavy` and `light` stones; (h, l) is at h · (light + 1) + l. */
export function weightedValues(heavy: number, light: number, progress?: Progress): Uint32Array {
  const width = light + 1;
  const cells = (heavy + 1) * width;
  requireCells(cells);
  if (cells > MOST_CELLS) {
    const most = Math.floor(Math.sqrt(MOST_CELLS)) - 1;
    throw new Refusal("tableSteps", { to: Math.max(heavy, light), most });
  }
  const values = new Uint32Array(cells);
  const stamps = new Int32Array(cells + 1);

  for (let h = 0; h <= heavy; h++) {
    progress?.(h / (heavy + 1));
    for (let l = 0; l <= light; l++) {
      const cell = h * width + l;
      const lightest = Math.ceil(weightOf(h, l) / 2);
      for (let row = h; row >= 0 && weightOf(row, l) >= lightest; row--) {
        const end = Math.min(row * width + l + 1, cell);
        for (let at = row * width + Math.max(0, lightest - 2 * row); at < end; at++) {
          stamps[values[at] as number] = cell + 1;
        }
      }
      let value = 0;
      while (stamps[value] === cell + 1) value++;
      values[cell] = value;
    }
  }
  return values;
}
