import { range } from "d3-array";
import type { ReactElement } from "react";
import { Picks } from "@/kit/controls/Choices";
import { Cluster, Note } from "@/kit/layout/layout";
import { LARGEST_MEMBER } from "./games";
import { useText } from "./text";

interface Props {
  readonly set: readonly number[];
  readonly onChange: (set: readonly number[]) => void;
}

const AMOUNTS = range(1, LARGEST_MEMBER + 1);

/** A toggle for each amount that may be taken. The only member of a set stays in it. */
export function Members({ set, onChange }: Props): ReactElement {
  const t = useText();
  const toggle = (amount: number): void => {
    const next = AMOUNTS.filter((other) => set.includes(other) !== (other === amount));
    if (next.length > 0) onChange(next);
  };
  return (
    <Cluster justify="start" gap={[1, 2]}>
      <Note size="m" aria-hidden="true">
        {t("members")}
      </Note>
      <Picks
        label={t("members")}
        options={AMOUNTS}
        columns={AMOUNTS.length}
        tile="2.5rem"
        pressed={(amount) => set.includes(amount)}
        onPick={toggle}
      />
    </Cluster>
  );
}
