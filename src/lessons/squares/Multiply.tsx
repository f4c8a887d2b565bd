import { range } from "d3-array";
import { Fragment, type ReactElement, type ReactNode } from "react";
import { membersUpTo } from "@/solver/families/subtraction/set";
import { Frame } from "@/kit/frame/Frame";
import { Cluster, Stack } from "@/kit/layout/layout";
import { useSteps } from "@/kit/steps/use-steps";
import styles from "./Product.module.css";
import { Product } from "./Product";
import { coldUpTo, shades } from "./game";
import { useText } from "./text";

const LAST = 10;
const HEAPS = range(1, LAST + 1);
const COLD = coldUpTo(LAST - 1);
const SQUARES = Array.from(membersUpTo("squares", LAST));

function power(exponent: number): ReactNode {
  return (
    <>
      <i>x</i>
      <sup>{exponent}</sup>
    </>
  );
}

/** A polynomial in which an exponent that is listed twice has the coefficient 2. */
function Sum({ exponents }: { exponents: readonly number[] }): ReactNode {
  return [...new Set(exponents)].map((exponent, index) => {
    const count = exponents.filter((each) => each === exponent).length;
    return (
      <Fragment key={exponent}>
        {index > 0 && " +\u00a0"}
        {count > 1 && <b>{count}</b>}
        {power(exponent)}
      </Fragment>
    );
  });
}

/** A first convolution, multiplied out one term of C at a time. */
export function Multiply(): ReactElement {
  const t = useText();
  const { step, done, undo, next } = useSteps("terms", COLD.length, { first: 1, initial: 2 });
  const cold = COLD.slice(0, step);
  const heap = cold.at(-1) ?? 0;
  const counts = HEAPS.map((each) => cold.filter((lower) => shades(lower, each)).length);
  const status = done
    ? t.rich("multiply.done", { missing: HEAPS.filter((_, column) => counts[column] === 0) })
    : t.rich("multiply.row", { heap, cast: HEAPS.filter((each) => shades(heap, each)) });

  return (
    <Frame goal={t("multiply.goal")} status={status} undo={undo} actions={next(t("multiply.next"))}>
      <Stack align="center" className={styles.room}>
        <Cluster as="p" gap={[0, 1]}>
          <span>
            (<Sum exponents={cold} />)
          </span>
          <span>
            (<Sum exponents={SQUARES} /> + ⋯)
          </span>
        </Cluster>
        <Product cold={cold} heaps={HEAPS} counts={counts} cell={power} />
        <p>
          = <Sum exponents={HEAPS.flatMap((each, at) => range(counts[at] ?? 0).map(() => each))} />{" "}
          +&nbsp;⋯
        </p>
      </Stack>
    </Frame>
  );
}
