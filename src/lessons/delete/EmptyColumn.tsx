import type { ReactElement } from "react";
import { deleteValue } from "@/solver/games/delete/theorem";
import { Bits } from "@/games/families/deleting/Bits";
import { useText } from "./text";

/** Two heaps of Delete Nim in binary, with the lens on their first empty column. */
export function EmptyColumn({
  heaps,
  width,
}: {
  heaps: readonly number[];
  width: number;
}): ReactElement {
  const t = useText();
  return (
    <Bits
      small
      label={t("bits")}
      rows={heaps}
      heads={heaps.map((heap, row) => (
        <b key={row}>{heap}</b>
      ))}
      width={width}
      lens={deleteValue(heaps)}
      total={t("column")}
      foot={(column) => column}
    />
  );
}
