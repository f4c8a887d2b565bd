import type { ReactElement } from "react";
import { useGoal } from "@/kit/frame/use-goal";
import { RowsMatch } from "@/match/RowsMatch";
import { useMatch } from "@/match/use-match";
import { Rule, type RuleKey } from "./Rule";
import { type Variant, atLeastHalf, underHalf } from "./games";

interface Props {
  readonly variant: Variant;
  readonly heaps: readonly number[];
  readonly rule: RuleKey;
}

function Opening({ variant, heaps, rule }: Props): ReactElement {
  const match = useMatch(variant.game, variant.at(...heaps));
  useGoal(match.winner !== undefined);
  return <RowsMatch match={match} goal={<Rule rule={rule} />} chooseFirst />;
}

export function OneHeap(): ReactElement {
  return <Opening variant={underHalf} heaps={[21]} rule="one-heap.rule" />;
}

export function TwoHeaps(): ReactElement {
  return <Opening variant={underHalf} heaps={[7, 18]} rule="two-heaps.rule" />;
}

export function MinimumMatch(): ReactElement {
  return <Opening variant={atLeastHalf} heaps={[3, 6, 11]} rule="minimum-match.rule" />;
}
