import { max } from "d3-array";
import { scaleLinear } from "d3-scale";
import type { ReactElement, ReactNode } from "react";
import { Box, type BoxProps } from "../layout/Box";
import styles from "./BarList.module.css";
import { type Tone, colour } from "./Path";

export interface Bar {
  readonly name: ReactNode;
  readonly value: number;
  /** What stands at the end of the bar, when that is not its value. */
  readonly text?: ReactNode;
  readonly tone?: Tone;
}

interface Props extends BoxProps {
  readonly bars: readonly Bar[];
  /** The value of a full bar. The default is the largest. */
  readonly most?: number;
}

/** Named bars that lie flat, each with its number. `--room` is kept for the longest number. */
export function BarList({ bars, most, ...box }: Props): ReactElement {
  const full = most ?? max(bars, ({ value }) => value) ?? 0;
  const share = scaleLinear([0, full], [0, full > 0 ? 1 : 0]).clamp(true);
  return (
    <Box as="dl" {...box} className={styles.bars}>
      {bars.map(({ name, value, text = value, tone = "wood-shade" }, index) => (
        <div key={index}>
          <dt>{name}</dt>
          <dd>
            <Box as="i" vars={{ share: share(value).toFixed(4), bar: colour(tone) }} />
            {text}
          </dd>
        </div>
      ))}
    </Box>
  );
}
