import { range } from "d3-array";
import type { CSSProperties, ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { stripOf } from "@/solver/families/subtraction/windows";
import { Verdict } from "@/kit/charts/Verdict";
import { Button } from "@/kit/controls/Button";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import styles from "./NextValue.module.css";
import { Value } from "./Value";
import { FIRST_SET } from "./games";
import { useText } from "./text";

const { at, width } = stripOf(FIRST_SET);
const LAST = 8;
/** The height of the drawing of the moves, in cells. */
const SKY = 1.3;

/** Each value is the mex of those that its moves reach, and none of them lies far back. */
export function NextValue(): ReactElement {
  const t = useText();
  const [heap, setHeap] = useField("heap", wholeField(1, LAST), width);
  const takes = FIRST_SET.filter((take) => take <= heap);
  const first = Math.max(0, heap - width);
  const height = (take: number): number => 0.15 + 0.26 * take;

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
          <Button inactive={heap === 1} onClick={() => setHeap(heap - 1)}>
            {t("values.back")}
          </Button>
          <Button kind="primary" inactive={heap === LAST} onClick={() => setHeap(heap + 1)}>
            {t("values.next")}
          </Button>
        </>
      }
    >
      <div
        className={styles.line}
        style={{ "--heap": heap, "--first": first, "--sky": SKY } as CSSProperties}
        role="img"
        aria-label={t("values.known", { values: range(heap + 1).map(at) })}
      >
        <span className={styles.window} />
        <div className={styles.moves}>
          <svg viewBox={`0 ${-SKY} 1 ${SKY}`}>
            {takes.map((take) => (
              <path
                key={take}
                d={`M.5 0q${-take / 2} ${-2 * height(take)} ${-take} 0m.04-.14l-.04.14l.14-.04`}
              />
            ))}
          </svg>
          {takes.map((take) => (
            <span key={take} style={{ "--take": take, "--rise": height(take) } as CSSProperties}>
              −{take}
            </span>
          ))}
        </div>
        {range(LAST + 1).map((size) => (
          <span key={size} className={styles.cell}>
            {size <= heap ? (
              <Value of={at(size)} current={size === heap} />
            ) : (
              <Verdict outcome={undefined} />
            )}
            <small>{size}</small>
          </span>
        ))}
      </div>
    </Frame>
  );
}
