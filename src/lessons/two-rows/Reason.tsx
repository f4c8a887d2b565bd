import type { ReactElement } from "react";
import { cancel, cancellingNim as game, pairUp } from "@/solver/games/nim/equal-rows";
import type { Rows } from "@/solver/rows";
import { Options } from "@/kit/charts/Options";
import { Stack } from "@/kit/layout/layout";
import { useText } from "./text";

/** The rows that have no partner. */
export function unpaired({ heaps }: Rows): number[] {
  return cancel(heaps).filter((heap) => heap > 0);
}

/** Why a position has its verdict: by cancelling, then move by move if that is not enough. */
export function Reason({ position }: { position: Rows }): ReactElement {
  const t = useText();
  const left = unpaired(position);
  const { heaps } = position;
  if (game.isOver(position)) return <Options game={game} position={position} />;
  if (left.length === 0) return <p>{t.rich("reason.paired", { heaps })}</p>;
  return (
    <Stack gap={2}>
      {pairUp(heaps).length > 0 && <p>{t.rich("hint.left", { left })}</p>}
      <Options game={game} position={{ heaps: left }} />
    </Stack>
  );
}
