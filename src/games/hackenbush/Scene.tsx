import type { ReactElement, ReactNode } from "react";
import { Path } from "@/kit/plot/Path";
import { Plot } from "@/kit/plot/Plot";
import { Svg } from "@/kit/plot/layers";
import { rects, segment } from "@/kit/plot/shapes";
import type { Layout } from "./layout";

interface Props {
  readonly bounds: Pick<Layout, "left" | "right" | "top">;
  /** What it shows, unless a board round it says. */
  readonly label?: string;
  readonly children: ReactNode;
}

const MARGIN = 0.45;

/** The ground, and room for a picture to stand on it. */
export function Scene({ bounds, label, children }: Props): ReactElement {
  const spare = Math.max(MARGIN, (4 - bounds.right + bounds.left) / 2);
  const [left, right, top] = [bounds.left - spare, bounds.right + spare, bounds.top + MARGIN];
  return (
    <Plot
      label={label}
      x={{ domain: [left, right] }}
      y={{ domain: [-MARGIN, top] }}
      width={`${(right - left).toFixed(2)} * clamp(2.75rem, 19rem / ${top.toFixed(2)}, 4.5rem)`}
    >
      <Svg>
        <Path fill="wood" opacity={0.35} d={rects([[left, 0, right - left, MARGIN]])} />
        <Path stroke="wood-shade" width={3} d={segment([left, 0], [right, 0])} />
      </Svg>
      {children}
    </Plot>
  );
}
