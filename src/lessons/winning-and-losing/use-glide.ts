import { useEffect, useRef, useState } from "react";

/** A number that travels to `target`, taking `msEach` for each unit, and `msMost` at the most. */
export function useGlide(target: number, msEach: number, msMost: number): number {
  const [value, setValue] = useState(target);
  const reached = useRef(target);
  useEffect(() => {
    const from = reached.current;
    if (from === target) return undefined;
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const duration = Math.min(Math.abs(target - from) * msEach, msMost);
    const began = performance.now();
    let frame = requestAnimationFrame(function step() {
      const t = still ? 1 : (performance.now() - began) / duration;
      reached.current = t >= 1 ? target : from + (target - from) * t;
      setValue(reached.current);
      if (t < 1) frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [target, msEach, msMost]);
  return value;
}
