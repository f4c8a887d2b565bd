import type { ReactElement } from "react";
import { useGoal } from "@/kit/frame/use-goal";
import { RowsMatch } from "@/match/RowsMatch";
import { useMatch } from "@/match/use-match";
import { ReachBoard } from "./ReachBoard";
import { GAME, PAIR, valuesAlone } from "./positions";
import { useText } from "./text";

/** Two heaps under one reach, with the values that they would have alone. */
export function Pair(): ReactElement {
  const t = useText();
  const match = useMatch(GAME, PAIR);
  useGoal(match.winner !== undefined);
  return (
    <RowsMatch match={match} goal={t.rich("pair.goal")} chooseFirst>
      {(input) => (
        <ReachBoard
          input={input}
          match={match}
          note={(position) => {
            const { values, sum } = valuesAlone(position);
            return t.rich("pair.values", { terms: values.join(" ⊕ "), sum });
          }}
        />
      )}
    </RowsMatch>
  );
}
