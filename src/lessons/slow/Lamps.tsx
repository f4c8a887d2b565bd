import type { ReactElement } from "react";
import { isLit } from "@/solver/games/slow/theorem";
import { Cluster, Stack } from "@/kit/layout/layout";
import { Lamp } from "./Lamp";
import { useText } from "./text";

/** The heaps from smallest to largest, each under its lamp. */
export function Lamps({ heaps }: { heaps: readonly number[] }): ReactElement {
  const t = useText();
  const sorted = heaps.toSorted((a, b) => a - b);
  const name = sorted.map((heap) => t(isLit(heap) ? "odd" : "even"));
  return (
    <Cluster
      as="span"
      gap={1}
      justify="start"
      role="img"
      aria-label={t("lamps", { heaps: sorted, name })}
    >
      {sorted.map((heap, at) => (
        <Stack key={at} as="b" gap={0} align="center">
          <Lamp lit={isLit(heap)} />
          {heap}
        </Stack>
      ))}
    </Cluster>
  );
}
