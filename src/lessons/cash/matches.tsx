import type { ReactElement } from "react";
import { choiceField } from "@/solver/input/fields";
import { Switch } from "@/kit/controls/Switch";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import CashMatch from "@/games/cash/Match";
import { useMatch } from "@/match/use-match";
import { SET, game, positionAt } from "./game";
import { THRIFT } from "./notebook";
import { useText } from "./text";

/** One heap, played to its end. */
export function OneHeap({ n, d, e }: Readonly<Record<"n" | "d" | "e", number>>): ReactElement {
  const match = useMatch(game, positionAt(n, d, e));
  useGoal(match.winner !== undefined);
  return <CashMatch match={match} />;
}

export function Thrift(): ReactElement {
  return <OneHeap {...THRIFT} />;
}

const COPIES = ["one", "two"] as const;

/** A losing heap, and two copies of it, with the same purses. */
export function Twins(): ReactElement {
  const t = useText();
  const [copies, setCopies] = useField("copies", choiceField(COPIES), "one", "setup");
  const heaps = copies === "one" ? [4] : [4, 4];
  const match = useMatch(game, { heaps, set: SET, cash: [3, 2] });
  useGoal(copies === "two" && match.winner !== undefined);
  return (
    <CashMatch
      match={match}
      controls={
        <Switch
          label={t("twins.heaps")}
          options={COPIES.map((value) => ({ value, label: t(`twins.${value}`) }))}
          value={copies}
          onChange={setCopies}
        />
      }
    />
  );
}
