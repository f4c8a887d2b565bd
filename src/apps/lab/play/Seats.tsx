import type { ReactElement } from "react";
import { FirstSwitch, OpponentSwitch } from "@/match/MatchSwitches";
import { useFirst, useOpponent } from "@/match/use-match";
import styles from "./play.module.css";

/** Who starts, and against whom. */
export function Seats(): ReactElement {
  const [first, setFirst] = useFirst();
  const [opponent, setOpponent] = useOpponent();
  return (
    <div className={styles.seats}>
      {opponent !== "friend" && <FirstSwitch value={first} onChange={setFirst} />}
      <OpponentSwitch value={opponent} onChange={setOpponent} />
    </div>
  );
}
