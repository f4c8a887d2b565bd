import { range } from "d3-array";
import type { ReactElement } from "react";
import { type HalvingFrame, halvingTrace } from "@/solver/families/subtraction/halving-trace";
import { Verdict } from "@/kit/charts/Verdict";
import { Frame } from "@/kit/frame/Frame";
import { Note, Stack, Tiles } from "@/kit/layout/layout";
import { useSteps } from "@/kit/steps/use-steps";
import styles from "./Halving.module.css";
import { Product } from "./Product";
import working from "./Product.module.css";
import { useText } from "./text";

const LAST = 31;
/** Blocks of this many heaps are sieved, not split. */
const BLOCK = 8;
const FRAMES = halvingTrace("squares", LAST, BLOCK).filter(({ kind }) => kind !== "split");
const OUTCOMES = { cold: "P", hot: "N", open: undefined } as const;

/** The halving's own trace: the tree of ranges, the heaps so far, and this step's working. */
export function Halving(): ReactElement {
  const t = useText();
  const { step, undo, next } = useSteps("step", FRAMES.length, { first: 1 });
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
    <Frame goal={t("halving.goal")} status={status} undo={undo} actions={next(t("halving.next"))}>
      <Tiles columns={4} size="s" aria-hidden="true">
        {FRAMES.map((each, index) => (
          <Stack
            key={index}
            align="center"
            look={index + 1 === step ? "ink" : index < step ? "wash" : "unknown"}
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
          </Stack>
        ))}
      </Tiles>
      <Tiles columns={[4, 2]} gap={0} pad={[3, 0]} size="xs" className={styles.heaps}>
        {range(0, LAST, BLOCK).map((block) => (
          <Tiles
            key={block}
            columns={BLOCK}
            gap={0}
            pad={[1, 0]}
            align="center"
            look={block >= start && block < end && "wash"}
          >
            {range(block, block + BLOCK).map((heap) => (
              <Verdict key={heap} outcome={OUTCOMES[heaps[heap] ?? "open"]}>
                {heap}
              </Verdict>
            ))}
          </Tiles>
        ))}
      </Tiles>
      <Stack gap={1} className={working.room}>
        <Note align="center">
          {t(product ? "halving.product" : cold.length > 0 ? "halving.sieve" : "halving.none")}
        </Note>
        {cold.length > 0 && (
          <Product key={step} cold={cold} heaps={targets} counts={product?.counts} />
        )}
      </Stack>
    </Frame>
  );
}
