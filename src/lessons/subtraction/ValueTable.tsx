import { range } from "d3-array";
import type { ReactElement } from "react";
import { Strip } from "@/kit/boards/Strip";
import { Value } from "./Value";
import { useText } from "./text";

interface Props {
  /** The values of heaps `first`, `first + 1`, … */
  readonly values: readonly number[];
  readonly first?: number;
  readonly outlined?: readonly number[];
}

/** Grundy values over their heaps, ten or twenty to a line. */
export function ValueTable({ values, first = 0, outlined = [] }: Props): ReactElement {
  const t = useText();
  return (
    <Strip
      label={t("table", { first, values })}
      items={range(first, first + values.length)}
      under={(heap) => heap}
      columns={[20, 10]}
      tile="1fr"
      size="s"
      vars={{ token: "min(1.75rem, 7.5cqw)" }}
    >
      {(heap) => <Value of={values[heap - first] ?? 0} current={outlined.includes(heap)} />}
    </Strip>
  );
}
