import type { ReactElement } from "react";
import { Verdict } from "@/kit/charts/Verdict";

/** A Grundy value as a token, which is a losing one when the value is 0. */
export function Value({ of, current }: { of: number; current?: boolean }): ReactElement {
  return (
    <Verdict outcome={of === 0 ? "P" : "N"} current={current}>
      {of}
    </Verdict>
  );
}
