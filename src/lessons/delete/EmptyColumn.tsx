import type { ReactElement } from "react";
import { deleteValue } from "@/solver/games/delete/theorem";
import { Lens } from "@/games/families/deleting/Lens";
import { useText } from "./text";

interface Props {
  readonly heaps: readonly number[];
  readonly width: number;
}

/** Two heaps of Delete Nim in binary, with the lens on their first empty column. */
export function EmptyColumn({ heaps, width }: Props): ReactElement {
  const t = useText();
  return (
    <Lens
      small
      label={t("bits")}
      rows={heaps}
      width={width}
      lens={deleteValue(heaps)}
      total={t("column")}
      foot={(column) => column}
    />
  );
}
