import type { ReactElement } from "react";
import styles from "./MoveArcs.module.css";
import { useText } from "./text";

/** Drawing units between neighbouring sizes. The size in question is at the origin. */
const CELL = 40;

interface Props {
  readonly takes: readonly number[];
  /** The moves that make the point. The others fade. */
  readonly stressed: readonly number[] | undefined;
}

/** An arrow for each move, from the size at `--at` back to where it lands. */
export function MoveArcs({ takes, stressed }: Props): ReactElement {
  const t = useText();
  return (
    <svg className={styles.arcs} viewBox={`${-4 * CELL} ${-2 * CELL} ${4 * CELL} ${2 * CELL}`}>
      {takes.map((take) => {
        const [end, rise] = [-take * CELL, take * 22];
        return (
          <g key={take} data-stressed={stressed?.includes(take)}>
            <path d={`M0-6A${-end / 2} ${rise - 4} 0 0 0 ${end}-6v3m-3.5-6l3.5 6l4.5-5.5`} />
            <text x={end / 2} y={2 - rise}>
              {t("colour.arc", { take })}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
