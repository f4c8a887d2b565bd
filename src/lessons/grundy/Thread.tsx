import { type ReactElement, useLayoutEffect, useRef } from "react";
import { Path } from "@/kit/plot/Path";
import { curve, segment } from "@/kit/plot/shapes";
import styles from "./Unmask.module.css";

interface Props {
  readonly part: number;
  readonly stick: number;
  readonly spot: number;
}

/** A line from a stick of a heap back to the move that it stands for. */
export function Thread({ part, stick, spot }: Props): ReactElement {
  const path = useRef<SVGPathElement>(null);
  useLayoutEffect(() => {
    const table = path.current?.closest("[data-spots]");
    if (!table) return undefined;
    const observer = new ResizeObserver(() => {
      const frame = table.getBoundingClientRect();
      const topOf = (selector: string): [number, number] => {
        const { x, y, width } = table.querySelector(selector)?.getBoundingClientRect() ?? frame;
        return [x + width / 2 - frame.x, y - frame.y];
      };
      const [x0, y0] = topOf(`[data-stick="${part}-${stick}"]`);
      const [x1, y1] = topOf(`[data-square="${part}-${spot}"]`);
      const top = Math.min(y0, y1) - 30;
      const shaft = curve([x0, y0], [x0, top], [x1, top], [x1, y1]);
      const head = segment([x1 - 5, y1 - 7], [x1, y1]) + segment([x1, y1], [x1 + 6, y1 - 6]);
      path.current?.setAttribute("d", shaft + head);
    });
    observer.observe(table);
    return () => observer.disconnect();
  }, [part, stick, spot]);
  return (
    <svg className={styles.thread} aria-hidden="true">
      <Path key={`${part}-${stick}`} ref={path} stroke="touch" strokeWidth={2} drawn />
    </svg>
  );
}
