import { type Field, type HeapBounds, heapsField, inNumbers } from "@/solver/input/fields";
import { fieldsOf } from "@/solver/input/query";
import { LIMITS } from "@/solver/limits";
import { Refusal, attempt } from "@/solver/refusal";
import type { Ruleset } from "@/solver/ruleset";
import { useScope } from "@/kit/frame/scope";
import { useDropConflict } from "@/kit/frame/use-drop-conflict";
import { type Inputs, useFields } from "@/kit/frame/use-field";

/** Rows that a figure can draw: within `bounds`, and never past what any board holds. */
export function drawnHeaps({ rows, sticks }: HeapBounds = {}): Field<readonly number[]> {
  return heapsField(inNumbers, {
    rows: { most: LIMITS.drawnRows, ...rows },
    sticks: { most: LIMITS.drawnSticks, ...sticks },
  });
}

/** A game's own field for heaps, narrowed to those that a figure can draw. */
function fitting(own: Field<unknown>, bounds?: HeapBounds): Field<unknown> {
  const drawn = drawnHeaps(bounds);
  return { read: (raw) => own.read(drawn.read(raw)), write: (heaps) => own.write(heaps) };
}

/** A figure's own opening position, which a link may replace: `?<figure-id>.heaps=3,4,5`. */
export function usePosition<P extends object, M>(
  rules: Ruleset<P, M>,
  initial: P,
  bounds?: HeapBounds,
): [P, (position: P) => void] {
  const fields = fieldsOf(rules).map(([name, field]) => [
    name,
    { field: name === "heaps" ? fitting(field, bounds) : field, initial: initial[name as keyof P] },
  ]);
  const { id } = useScope();
  const [position, setPosition] = useFields(Object.fromEntries(fields) as Inputs<P>, "setup");

  const checked = attempt(() => rules.check?.(position));
  useDropConflict(checked, Object.keys(rules.fields), `${id}.`);
  return [checked instanceof Refusal ? initial : position, setPosition];
}
