import type { ReactElement } from "react";
import type { Rows } from "@/solver/rows";
import { Verdict } from "@/kit/charts/Verdict";
import { Stones } from "@/games/weighted/Stones";
import { stonesIn, weigh } from "@/games/weighted/handful";
import styles from "./PileCard.module.css";
import { STONES } from "./games";
import { useText } from "./text";

/** A pile with its verdict. If some handful wins, it is lifted. */
export function PileCard({ pile, room }: { pile: Rows; room?: Rows }): ReactElement {
  const t = useText();
  const [move] = STONES.winningMoves(pile, 1);
  const left = move && stonesIn(STONES.rules.apply(pile, move));
  return (
    <div className={styles.card}>
      <p>
        <Verdict outcome={STONES.outcome(pile)}>{weigh(stonesIn(pile))}</Verdict>
        <span>{left ? t.rich("card.N", { ...left, weight: weigh(left) }) : t.rich("card.P")}</span>
      </p>
      <Stones pile={stonesIn(pile)} slots={room && stonesIn(room)} hand={move} small />
    </div>
  );
}
