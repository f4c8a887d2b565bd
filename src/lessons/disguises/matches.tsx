import { type ComponentType, type ReactElement, useState } from "react";
import type { Game } from "@/solver/game";
import { wholeField } from "@/solver/input/fields";
import type { Rows, Take } from "@/solver/rows";
import { Slider } from "@/kit/controls/Slider";
import { useField } from "@/kit/frame/use-field";
import { useLive } from "@/kit/frame/use-live";
import { usePassed } from "@/kit/frame/use-passed";
import { useMatch } from "@/match/use-match";
import type { DisguiseProps } from "@/games/families/disguises/DisguisedMatch";
import { StaircaseMatch } from "@/games/staircase/Match";
import { Dollar } from "./Dollar";
import { Nimble } from "./Nimble";
import { Northcott } from "./Northcott";
import { FULL_NORTHCOTT, NIM, STAIRS } from "./games";
import { useText } from "./text";

interface Disguise {
  readonly Board: ComponentType<DisguiseProps>;
  readonly game: Game<Rows, Take>;
  readonly heaps: readonly number[];
  /** The prediction that asks where its heaps are. */
  readonly question: string;
}

const NIMBLE: Disguise = { Board: Nimble, game: NIM, heaps: [3, 5, 8], question: "nimble-heaps" };
const NORTHCOTT: Disguise = {
  Board: Northcott,
  game: NIM,
  heaps: [3, 6, 4],
  question: "northcott-heaps",
};
const STAIRCASE: Disguise = {
  Board: StaircaseMatch,
  game: STAIRS,
  heaps: [1, 2, 4, 1, 2],
  question: "stair-heaps",
};
const DOLLAR: Disguise = { Board: Dollar, game: STAIRS, heaps: [2, 3, 4], question: "dollar-step" };

const MELTED = 100;

/** A game in its disguise. Once the reader has said where the heaps are, a slider melts it into sticks. */
function Melting({ Board, game, heaps, question }: Disguise): ReactElement {
  const t = useText();
  const match = useMatch(game, { heaps });
  const [melt, setMelt] = useField("melt", wholeField(0, MELTED), 0, "setting");
  const [dragged, setDragged] = useState(false);
  const answered = usePassed(question);
  const embedded = useLive() && document.getElementById(question) === null;
  if (!answered && !embedded && !dragged && melt === 0) {
    return <Board match={match} unmask="withheld" review={{ reasons: false }} />;
  }
  const drag = (to: number): void => {
    // A finished game has nothing left to melt.
    if (melt === 0 && match.mover === undefined) match.restart();
    setDragged(true);
    setMelt(to);
  };
  return (
    <Board
      match={match}
      melt={melt / MELTED}
      controls={
        <Slider
          label={t("melt")}
          range={{ least: 0, most: MELTED }}
          value={melt}
          text={`${melt}%`}
          onChange={drag}
        />
      }
    />
  );
}

/** Both players have as much room behind them, so that either can start. */
const BEHIND = [3, 2];
const RETREATED = { heaps: [2, 4], own: BEHIND, other: BEHIND };

/** The full game. A winning move, run backwards, is a retreat from a losing position. */
export function Retreat(): ReactElement {
  const [retreat] = FULL_NORTHCOTT.winningMoves(RETREATED, 1);
  return (
    <Northcott match={useMatch(FULL_NORTHCOTT, RETREATED)} behind={BEHIND} retreat={retreat} />
  );
}

export const PlayNimble = (): ReactElement => <Melting {...NIMBLE} />;
export const PlayNorthcott = (): ReactElement => <Melting {...NORTHCOTT} />;
export const PlayStairs = (): ReactElement => <Melting {...STAIRCASE} />;
export const PlayDollar = (): ReactElement => <Melting {...DOLLAR} />;
