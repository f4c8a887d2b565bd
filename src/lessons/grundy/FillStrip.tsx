import type { ReactElement, ReactNode } from "react";
import { Box } from "@/kit/layout/Box";
import { Arrow } from "@/kit/plot/Path";
import { useFill } from "@/kit/steps/use-fill";
import { FillFrame } from "./FillFrame";
import { ValueTable } from "./ValueTable";
import { strip } from "./games";
import { useText } from "./text";

const { options, values } = strip;
/** The reader gives each square of the strip its value, from the end backwards. */
export function FillStrip(): ReactElement {
  const t = useText();
  const fill = useFill("filled", values, 1);
  const { step: filled, done, wrong } = fill;
  const hops = options[filled] ?? [];
  const reached = hops.map((to) => values[to] ?? 0).reverse();

  function status(): ReactNode {
    if (done) return t("mex.done", { values });
    const known = { square: filled - 1, value: values[filled - 1] ?? 0 };
    return (
      <>
        {t(filled === 1 ? "mex.first" : "mex.right", known)}{" "}
        {t.rich("mex.ask", { square: filled, reached, count: reached.length })}
      </>
    );
  }

  return (
    <FillFrame {...{ fill, reached }} goal={t.rich("mex.goal")} status={status()} most={4}>
      <Box width="34rem">
        <svg viewBox={`-0.5 -1 ${values.length} 1.05`} aria-hidden="true">
          {hops.map((to) => (
            <Arrow
              key={`${filled}-${to}`}
              from={[filled, 0]}
              to={[to, 0]}
              bend={0.15 + 0.19 * (filled - to)}
              head={0.18}
              strokeWidth={0.032}
              drawn
            />
          ))}
        </svg>
        <ValueTable
          {...{ values, filled }}
          dress={(square) => ({
            look: done || hops.includes(square) ? "wood" : "wash",
            outline: hops.includes(square) && values[square] === wrong && "wrong",
          })}
        />
      </Box>
    </FillFrame>
  );
}
