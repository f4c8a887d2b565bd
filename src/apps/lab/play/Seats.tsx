import type { ReactElement } from "react";
import { FirstSwitch, OpponentSwitch } from "@/match/MatchSwitches";
import { useFirst, useOpponent } from "@/match/use-match";
import { Cluster } from "@/kit/layout/layout";

/** Who starts, and against whom. */
export function Seats(): ReactElement {
  const [first, setFirst] = useFirst();
  const [opponent, setOpponent] = useOpponent();
  return (
    <Cluster justify="start" gap={[2, 5]}>
      {opponent !== "friend" && <FirstSwitch value={first} onChange={setFirst} />}
      <OpponentSwitch value={opponent} onChange={setOpponent} />
    </Cluster>
  );
}
