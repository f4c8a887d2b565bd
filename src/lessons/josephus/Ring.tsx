import { range } from "d3-array";
import { pointRadial } from "d3-shape";
import type { ReactElement } from "react";
import { eliminationOrder } from "@/solver/games/josephus/theorem";
import { Box } from "@/kit/layout/Box";
import { Note } from "@/kit/layout/layout";
import { Path } from "@/kit/plot/Path";
import { Plot } from "@/kit/plot/Plot";
import { Label, Svg } from "@/kit/plot/layers";
import styles from "./Ring.module.css";
import { useText } from "./text";

interface Props {
  readonly count: number;
  readonly gone: number;
  /** A number to single out. */
  readonly marked?: number;
  /** The row of the table that a number flies to when it leaves. The parent sets `--column`, `--floor` and `--pitch`. */
  readonly rowOf?: (member: number) => number | undefined;
}

/** 1, …, `count` round a circle, with a hand that points at the last to leave. It is `--ring` across. */
export function Ring({ count, gone, marked, rowOf }: Props): ReactElement {
  const t = useText();
  const order = eliminationOrder(count);
  const members = range(1, count + 1).filter((member) => order.indexOf(member) >= gone);
  // The hand only ever turns forwards, so it keeps count of its laps.
  const left = order.slice(0, gone);
  const laps = left.filter((member, index) => member < (left[index - 1] ?? 0)).length;
  const turns = laps + ((left.at(-1) ?? 1) - 1) / count;
  const share = Math.min(0.125, 2.2 / count);
  const radius = 0.5 - 0.6 * share;

  return (
    <Plot
      className={styles.ring}
      label={members.length > 0 ? t("ring.label", { members }) : t("ring.empty")}
      x={{ domain: [-0.5, 0.5] }}
      y={{ domain: [0.5, -0.5] }}
      width="var(--side)"
      vars={{ share }}
    >
      <Svg>
        <Path
          className={styles.hand}
          fill="ink"
          d={`M-.025 0H.025L0 ${0.7 * share - radius}z`}
          style={{ rotate: `${turns.toFixed(4)}turn` }}
        />
      </Svg>
      <Label at={[0, 0]} className={styles.hub} look="outline">
        <Box as="b" size="2xl">
          {members.length}
        </Box>
        <Note>{t("ring.left")}</Note>
      </Label>
      {range(1, count + 1).map((member) => {
        const at = pointRadial((2 * Math.PI * (member - 1)) / count, radius);
        const out = !members.includes(member);
        const row = rowOf?.(member);
        const landed = out && row !== undefined;
        const outlasting = count - 1 - order.indexOf(member);
        const look = rowOf && row === undefined ? "wash" : "wood";
        return (
          <span key={member}>
            <Label
              at={at}
              className={styles.seat}
              look="unknown"
              size="xs"
              outline={member === marked && "current"}
            >
              {out && member}
            </Label>
            <Label
              at={at}
              className={styles.member}
              look={landed && outlasting === 0 ? "P" : look}
              data-state={landed ? "landed" : out ? "out" : "in"}
              style={
                landed
                  ? { left: "var(--column)", top: `calc(var(--floor) - ${row} * var(--pitch))` }
                  : {}
              }
            >
              <span>{member}</span>
              {row !== undefined && <b>{outlasting}</b>}
            </Label>
          </span>
        );
      })}
    </Plot>
  );
}
