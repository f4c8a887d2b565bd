import type { ReactElement } from "react";
import { RowsMatch } from "@/match/RowsMatch";
import type { Opponent } from "@/match/match";
import { useMatch } from "@/match/use-match";
import { usePosition } from "@/match/use-position";
import { useKeepLoss } from "./lost-game";
import { PUZZLE, game } from "./notebook";
import { useText } from "./text";

function Against({ opponent }: { opponent: Opponent }): ReactElement {
  const t = useText();
  const [start] = usePosition(game.rules, PUZZLE);
  const match = useMatch(game, start, { opponent });
  useKeepLoss(match);
  const unplayed = match.moves.length === 0 && match.mover === "you";
  return (
    <RowsMatch
      match={match}
      chooseFirst={opponent === "perfect"}
      status={unplayed ? t.rich("puzzle.how") : undefined}
    />
  );
}

export function Puzzle(): ReactElement {
  return <Against opponent="fallible" />;
}

export function Challenge(): ReactElement {
  return <Against opponent="perfect" />;
}
