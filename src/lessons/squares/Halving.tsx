import { range } from "d3-array";
import type { ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { type HalvingFrame, halvingTrace } from "@/solver/families/subtraction/halving-trace";
import { Verdict } from "@/kit/charts/Verdict";
import { Button } from "@/kit/controls/Button";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import styles from "./Halving.module.css";
import { Product } from "./Product";
import { useText } from "./text";

const LAST = 31;
/** Blocks of this many heaps are sieved, not split. */
const BLOCK = 8;
const FRAMES = halvingTrace("squares", LAST, BLOCK).filter(({ kind }) => kind !== "split");
const stepField = wholeField(1, FRAMES.length);
const OUTCOMES = { cold: "P", hot: "N", open: undefined } as const;

/** The halving's own trace: the tree of ranges, the heaps so far, and this step's working. */
export function Halving(): ReactElement {
  const t = useText();
  const [step, setStep] = useField("step", stepField, 1);
  const frame = FRAMES[step - 1] as HalvingFrame;
  const { start, end, heaps } = frame;
  const product = frame.kind === "convolve" ? frame : undefined;
  const cold = range(start, product?.middle ?? end).filter((heap) => heaps[heap] === "cold");
  const targets = range(product?.middle ?? start, end);
  const facts = { step, steps: FRAMES.length, from: targets[0] ?? 0, to: end - 1 };

  let status = t.rich(cold.length > 0 ? "halving.settle" : "halving.empty", { ...facts, cold });
  if (product) {
    const hot = targets.filter((_, column) => product.counts[column] !== 0).length;
    status = t.rich("halving.convolve", { ...facts, start, below: product.middle - 1, hot });
  }

  return (
    <Frame
      goal={t("halving.goal")}
      status={status}
      actions={
        <>
          <Button inactive={step === 1} onClick={() => setStep(step - 1)}>
            {t("halving.back")}
          </Button>
          <Button
            kind="primary"
            inactive={step === FRAMES.length}
            onClick={() => setStep(step + 1)}
          >
            {t("halving.next")}
          </Button>
        </>
      }
    >
      <div className={styles.tree} aria-hidden="true">
        {FRAMES.map((each, index) => (
          <span
            key={index}
            data-order={Math.sign(index + 1 - step)}
            style={{
              gridRow: Math.log2((LAST + 1) / (each.end - each.start)) + 1,
              gridColumn: `${each.start / BLOCK + 1} / ${each.end / BLOCK + 1}`,
            }}
          >
            {t(each.kind === "convolve" ? "halving.pass" : "halving.block", {
              from: each.start,
              to: each.end - 1,
              middle: (each.start + each.end) / 2,
              below: (each.start + each.end) / 2 - 1,
            })}
          </span>
        ))}
      </div>
      <div className={styles.heaps}>
        {range(0, LAST, BLOCK).map((block) => (
          <div key={block} data-active={(block >= start && block < end) || undefined}>
            {range(block, block + BLOCK).map((heap) => (
              <Verdict key={heap} outcome={OUTCOMES[heaps[heap] ?? "open"]}>
                {heap}
              </Verdict>
            ))}
          </div>
        ))}
      </div>
      <div className={styles.working}>
        <p>{t(product ? "halving.product" : cold.length > 0 ? "halving.sieve" : "halving.none")}</p>
        {cold.length > 0 && (
          <Product key={step} cold={cold} heaps={targets} counts={product?.counts} />
        )}
      </div>
    </Frame>
  );
}
