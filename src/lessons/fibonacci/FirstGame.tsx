import type { ReactElement } from "react";
import { RowsMatch } from "@/match/RowsMatch";
import { useMatch } from "@/match/use-match";
import { ReachBoard } from "./ReachBoard";
import { GAME, opening } from "./positions";
import { useText } from "./text";

export function FirstGame({ n }: { n: number }): ReactElement {
  const t = useText();
  const match = useMatch(GAME, opening(n));
  return (
    <RowsMatch match={match} goal={t.rich("rule")} chooseFirst>
      {(input) => <ReachBoard input={input} match={match} />}
    </RowsMatch>
  );
}
