import { range } from "d3-array";
import type { ReactElement } from "react";
import { takesFrom } from "@/solver/families/subtraction/set";
import { stripOf } from "@/solver/families/subtraction/windows";
import { Button } from "@/kit/controls/Button";
import { Frame } from "@/kit/frame/Frame";
import { classes } from "@/kit/layout/Box";
import { Note, Token } from "@/kit/layout/layout";
import { Arrow } from "@/kit/plot/Path";
import { Plot } from "@/kit/plot/Plot";
import { Label, Svg } from "@/kit/plot/layers";
import { useSteps } from "@/kit/steps/use-steps";
import { Span } from "./Span";
import styles from "./Span.module.css";
import { Value } from "./Value";
import { FIRST_SET } from "./games";
import { useText } from "./text";

const { at, width } = stripOf(FIRST_SET);
const LAST = 8;
/** In cells: where the arrows begin above the heaps, and how much higher each rises. */
const FOOT = 0.5;
const rise = (take: number): number => 0.15 + 0.26 * take;

/** Each value is the mex of those that its moves reach, and none of them lies far back. */
export function NextValue(): ReactElement {
  const t = useText();
  const { step: heap, undo, next } = useSteps("heap", LAST, { first: 1, initial: width });
  const takes = takesFrom(FIRST_SET, heap);
  const first = Math.max(0, heap - width);

  return (
    <Frame
      goal={t.rich("values.goal", { set: FIRST_SET })}
      status={t.rich("values.mex", {
        heap,
        count: takes.length,
        options: takes.map((take) => at(heap - take)),
        value: at(heap),
      })}
      actions={
        <>
          <Button inactive={!undo.possible} onClick={undo.run}>
            {t("values.back")}
          </Button>
          {next(t("values.next"))}
        </>
      }
    >
      <Plot
        label={t("values.known", { values: range(heap + 1).map(at) })}
        x={{ domain: [-0.5, LAST + 0.5] }}
        y={{ domain: [-1, 2] }}
        width="30rem"
        vars={{ token: "min(2.5rem, 7.6cqw)", above: "50%" }}
      >
        <Span className={styles.window} first={first} count={heap - first} />
        <Svg>
          <g className={styles.glides} style={{ translate: `${heap}px` }}>
            {takes.map((take) => (
              <Arrow
                key={take}
                from={[0, -FOOT]}
                to={[-take, -FOOT]}
                bend={rise(take)}
                head={0.15}
                stroke="muted"
              />
            ))}
          </g>
        </Svg>
        {takes.map((take) => (
          <Label
            key={take}
            at={[heap - take / 2, FOOT + rise(take)]}
            size="xs"
            className={classes(styles.take, styles.glides)}
          >
            −{take}
          </Label>
        ))}
        {range(LAST + 1).map((size) => (
          <Label key={size} at={[size, FOOT - 0.15]} side="below">
            {size <= heap ? (
              <Value of={at(size)} current={size === heap} />
            ) : (
              <Token look="unknown" />
            )}
            <Note size="xs" pad={[1, 0]}>
              {size}
            </Note>
          </Label>
        ))}
      </Plot>
    </Frame>
  );
}
