import { useEffect, useRef, useState } from "react";
import { reducedMotion } from "./reduced-motion";

const eased = (share: number): number => (1 - Math.cos(Math.PI * share)) / 2;

/**
 * Follows a step through the fractions on the way to it, for a drawing that CSS cannot animate.
 * It eases in and out. Given `msEach`, the time for one unit, it keeps a steady pace instead.
 */
export function useGlide(target: number, msMost: number, msEach?: number): number {
  const [shown, setShown] = useState(target);
  const reached = useRef(target);
  useEffect(() => {
    const [from, start] = [reached.current, performance.now()];
    if (from === target) return undefined;
    const duration = Math.min(Math.abs(target - from) * (msEach ?? Infinity), msMost);
    let frame = requestAnimationFrame(function glide() {
      const share = reducedMotion() ? 1 : (performance.now() - start) / duration;
      const part = msEach === undefined ? eased(share) : share;
      reached.current = share < 1 ? from + (target - from) * part : target;
      setShown(reached.current);
      if (share < 1) frame = requestAnimationFrame(glide);
    });
    return () => cancelAnimationFrame(frame);
  }, [target, msMost, msEach]);
  return shown;
}
