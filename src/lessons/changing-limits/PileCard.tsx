import type { ReactElement } from "react";
import type { Rows } from "@/solver/rows";
import { Verdict } from "@/kit/charts/Verdict";
import { Cluster, Note, Stack } from "@/kit/layout/layout";
import { Pile } from "@/games/weighted/Pile";
import { stonesIn, weigh } from "@/games/weighted/handful";
import { STONES } from "./games";
import { useText } from "./text";

/** A pile with its verdict. If some handful wins, it is lifted. */
export function PileCard({ pile, room }: { pile: Rows; room?: Rows }): ReactElement {
  const t = useText();
  const [move] = STONES.winningMoves(pile, 1);
  const left = move && stonesIn(STONES.rules.apply(pile, move));
  return (
    <Stack gap={1}>
      <Cluster as="p" justify="start" pad={[0, 2]} nowrap>
        <Verdict outcome={STONES.outcome(pile)}>{weigh(stonesIn(pile))}</Verdict>
        <Note lines={2} style={{ alignContent: "center" }}>
          {left ? t.rich("card.N", { ...left, weight: weigh(left) }) : t.rich("card.P")}
        </Note>
      </Cluster>
      <Pile pile={stonesIn(pile)} slots={room && stonesIn(room)} hand={move} small />
    </Stack>
  );
}
