import { type Loop, mostHandles } from "./rules";
import type { Surface } from "./theorem";

/** One way to draw a surface: a row of lobes, first those with a handle, then those with a crosscap. */
export interface Form {
  readonly handles: number;
  readonly crosscaps: number;
}

/** A loop as it lies on a form: on the lobe `at`, or at the waist that follows that lobe. */
export interface Spot {
  readonly on: "handle" | "crosscap" | "waist" | "every";
  readonly at: number;
}

/** The form of a surface after `traded` pairs of crosscaps have each become a handle. */
export function formOf({ kind, genus }: Surface, traded = 0): Form {
  return kind === "handles"
    ? { handles: genus, crosscaps: 0 }
    : { handles: traded, crosscaps: genus - 2 * traded };
}

/** The loops that a form shows, from left to right. */
export function spotsOn({ handles, crosscaps }: Form): Spot[] {
  const lobes = Array.from({ length: handles + crosscaps }, (_, at): Spot[] => [
    { on: at < handles ? "handle" : "crosscap", at },
    { on: "waist", at },
  ]);
  const every: Spot[] = crosscaps > 1 ? [{ on: "every", at: handles }] : [];
  return [...lobes.flat().slice(0, -1), ...every];
}

/** Which of the rules' loops a spot is. */
export function loopAt({ handles, crosscaps }: Form, { on, at }: Spot): Loop {
  if (on === "crosscap" && crosscaps === 1 && handles > 0) return { loop: "every", size: 0 };
  if (on !== "waist") return { loop: on, size: 0 };
  const [left, right] = [at + 1, handles + crosscaps - at - 1];
  if (crosscaps === 0) return { loop: "waist", size: Math.min(left, right) };
  if (left <= handles) return { loop: "neck", size: left };
  return { loop: "waist", size: Math.min(left + handles, right) };
}

/** The form with the fewest trades that shows a loop, and where the loop lies on it. */
export function placeOf(surface: Surface, wanted: Loop): { form: Form; spot: Spot } | undefined {
  for (let traded = 0; traded <= mostHandles(surface); traded++) {
    const form = formOf(surface, traded);
    const spot = spotsOn(form).find((candidate) => {
      const { loop, size } = loopAt(form, candidate);
      return loop === wanted.loop && size === wanted.size;
    });
    if (spot) return { form, spot };
  }
  return undefined;
}
