import type { ReactElement } from "react";
import type { CappedRows } from "@/solver/games/fibonacci/rules";
import { GAME, blocksOf, sumOf } from "./positions";
import { useText } from "./text";

interface Props {
  readonly position: CappedRows;
  /** The position is one that the reader is about to hand over. */
  readonly previewed?: boolean;
}

/** A heap's blocks, and whether the reach covers the smallest. */
export function BlockNote({ position, previewed = false }: Props): ReactElement {
  const t = useText();
  const [heap = 0] = position.heaps;
  const blocks = blocksOf(heap);
  const block = blocks.at(-1);
  if (block === undefined) return <>{t("note.empty")}</>;
  return (
    <>
      <span>
        {t.rich(blocks.length > 1 ? "note.sum" : "note.one", { heap, sum: sumOf(heap) })}{" "}
      </span>
      <span>
        {t.rich(`${previewed ? "preview" : "note"}.${GAME.outcome(position)}`, {
          block,
          cap: position.cap,
        })}
      </span>
    </>
  );
}
