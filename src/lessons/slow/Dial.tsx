import { range } from "d3-array";
import { arc } from "d3-shape";
import type { ReactElement } from "react";
import { Path, colour } from "@/kit/plot/Path";
import styles from "./Dial.module.css";

interface Props {
  readonly hours: number;
  /** The ones that it has counted. The hand makes a full turn for every `hours` of them. */
  readonly count: number;
  readonly hour: number;
}

const RIM = 22;
const HAND = "M-2.6,0L0,-14.5L2.6,0A2.6,2.6 0 0 1 -2.6,0Z";
const SWEPT = { innerRadius: 0, outerRadius: RIM - 1, startAngle: 0 };

/** A clock around the origin, 48 across: solid blue at 0, and otherwise an open orange ring. */
export function Dial({ hours, count, hour }: Props): ReactElement {
  const [face, rim, ink] =
    hour === 0 ? (["lose", "lose", "on-fill"] as const) : (["card", "win-line", "win"] as const);
  const turned = (by: number): { rotate: string } => ({ rotate: `${(360 * by) / hours}deg` });
  const swept = arc()({ ...SWEPT, endAngle: (2 * Math.PI * hour) / hours }) ?? "";
  return (
    <g className={styles.dial}>
      <circle r={RIM} fill={colour(face)} stroke={colour(rim)} strokeWidth={1.75} />
      <Path d={swept} fill="win-tint" />
      {range(hours).map((tick) => (
        <Path
          key={`${tick}/${hours}`}
          d="M0-16.5V-19"
          stroke={ink}
          strokeWidth={2}
          style={turned(tick)}
        />
      ))}
      <Path d={HAND} fill={ink} stroke={ink} strokeWidth={1} style={turned(count)} />
    </g>
  );
}
