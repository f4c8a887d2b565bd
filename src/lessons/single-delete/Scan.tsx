import type { ComponentProps, ReactElement } from "react";
import { lessOne, onesIn } from "@/solver/games/delete/theorem";
import { scan, scansEmpty } from "@/solver/games/single-delete/theorem";
import { Lens } from "@/games/families/deleting/Lens";
import { useText } from "./text";

interface Props extends Pick<ComponentProps<typeof Lens>, "width" | "dress" | "small"> {
  readonly heaps: readonly number[];
  /** The furthest column that the scanner has been let reach. */
  readonly upTo?: number;
  /** Gives no verdict, for a game that the scanner does not solve. */
  readonly unsure?: boolean;
}

/** The heaps less one, in binary, with the scanner on its way to the first thin column. */
export function Scan({ heaps, upTo = Infinity, unsure = false, ...look }: Props): ReactElement {
  const t = useText();
  const rows = lessOne(heaps);
  const { column: stop } = scan(heaps);
  const lens = Math.min(stop, upTo);
  return (
    <Lens
      {...look}
      label={t("bits")}
      rows={rows}
      heads={heaps.map((heap) => t.rich("lessOne", { heap }))}
      lens={lens}
      verdict={unsure || lens < stop ? undefined : scansEmpty(heaps) ? "P" : "N"}
      total={t("ones")}
      foot={(column) => column <= lens && onesIn(rows, column)}
    />
  );
}
