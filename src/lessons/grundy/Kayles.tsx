import type { ReactElement } from "react";
import { useGoal } from "@/kit/frame/use-goal";
import OctalMatch from "@/games/octal/Match";
import { useMatch } from "@/match/use-match";
import { KAYLES, kayles, misereKayles } from "./games";

export function Kayles(): ReactElement {
  const match = useMatch(kayles, { heaps: [10], code: KAYLES });
  useGoal(match.winner !== undefined);
  return <OctalMatch numbered={false} match={match} />;
}

export function MisereKayles(): ReactElement {
  return (
    <OctalMatch numbered={false} match={useMatch(misereKayles, { heaps: [4, 4], code: KAYLES })} />
  );
}
