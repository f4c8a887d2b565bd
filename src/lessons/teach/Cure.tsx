import type { ReactElement } from "react";
import { gameOf } from "@/solver/game";
import { nim } from "@/solver/games/nim/rules";
import { useScope } from "@/kit/frame/scope";
import { RowsMatch } from "@/match/RowsMatch";
import { useMatch } from "@/match/use-match";
import { GAMES } from "@/games/one-row/rows";
import { type Position, cureNamed } from "./positions";

const NIM = { normal: gameOf(nim, "normal"), misere: gameOf(nim, "misere") };

function Unlimited({ heaps, play }: Position): ReactElement {
  return <RowsMatch match={useMatch(NIM[play], { heaps })} chooseFirst />;
}

function Limited({ heaps, max, play }: Required<Position>): ReactElement {
  return <RowsMatch match={useMatch(GAMES[play], { heaps, max })} chooseFirst />;
}

/** The position that cures a misconception, against a computer that never slips. */
export function Cure(): ReactElement {
  const { max, ...position } = cureNamed(useScope().id);
  return max === undefined ? <Unlimited {...position} /> : <Limited {...position} max={max} />;
}
