import type { ReactNode } from "react";
import type { Rows } from "@/solver/rows";
import { barOf, halvings, hourOf, isOdd, periodOf } from "@/solver/families/deleting/theorems";
import { ALL_BUT_ONE, HALF, UP_TO_HALF } from "./games";
import { useText } from "./text";

type Workings = Record<"hours" | "parity" | "halvings" | "bar", (position: Rows) => ReactNode>;

/** Why a position has its verdict, in the terms of each rule of the lesson. */
export function useWorking(): Workings {
  const t = useText();
  return {
    hours: ({ heaps }) =>
      t.rich(`why.hours.${ALL_BUT_ONE.outcome({ heaps })}`, {
        heaps,
        period: periodOf(heaps.length),
        hours: heaps.map((heap) => hourOf(heap, heaps.length)),
        last: heaps.length - 1,
      }),
    parity: ({ heaps }) => t.rich(`why.parity.${UP_TO_HALF.outcome({ heaps })}`, { heaps }),
    halvings: ({ heaps }) =>
      t.rich(`why.halvings.${UP_TO_HALF.outcome({ heaps })}`, {
        heaps,
        counts: heaps.map(halvings),
      }),
    bar: ({ heaps }) => {
      const bar = barOf(heaps);
      const under = heaps.filter((heap) => heap < bar);
      const even = under.find((heap) => !isOdd(heap)) ?? 0;
      return t.rich(`why.bar.${HALF.outcome({ heaps })}`, { heaps, bar, under, even });
    },
  };
}
