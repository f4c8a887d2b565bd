import type { ReactElement } from "react";
import { useGoal } from "@/kit/frame/use-goal";
import StacksMatch from "@/games/building/Match";
import { useMatch } from "@/match/use-match";
import { Carries } from "./Carries";
import { emptyStacks, game } from "./game";

export function Opening(): ReactElement {
  const match = useMatch(game, emptyStacks(8, 3));
  useGoal(match.winner !== undefined);
  return <StacksMatch match={match} />;
}

/** A whole match beside its bit columns, which show the carries of the last round or the next drop. */
export function Ripple({ n, stacks }: { n: number; stacks: number }): ReactElement {
  const match = useMatch(game, emptyStacks(n, stacks));
  return (
    <StacksMatch
      match={match}
      chooseFirst
      beside={(considered) => {
        const { heaps } = considered
          ? game.rules.apply(match.position, considered)
          : match.position;
        const steps = considered ? [considered] : match.moves.slice(-2);
        const dropped = steps.some(({ take }) => take) ? [] : steps.map(({ row }) => row);
        return (
          <Carries
            heaps={heaps}
            roomFor={Math.ceil(n / 2)}
            dropped={dropped}
            preview={considered !== undefined}
          />
        );
      }}
    />
  );
}
