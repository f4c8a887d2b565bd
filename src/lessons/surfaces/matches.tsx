import type { ReactElement } from "react";
import { gameOf } from "@/solver/game";
import { type SurfaceCut, type Surfaces, surfacesIn } from "@/solver/games/surfaces/rules";
import { type Random, between } from "@/solver/random";
import { Refusal } from "@/solver/refusal";
import { FindMove } from "@/match/exercises/FindMove";
import { WinFrom } from "@/match/exercises/WinFrom";
import type { Exercise } from "@/match/exercises/exercise";
import { useWords } from "@/match/words";
import { useMatch } from "@/match/use-match";
import Match, { DRAWN, fits } from "@/games/surfaces/Match";
import { useText as useBoardText } from "@/games/surfaces/text";
import surfacesWords, { namesOf } from "@/games/surfaces/words";
import { sumInWords } from "./Series";
import { GAME } from "./game";
import { useText } from "./text";

/** The same game, which refuses a position from a link if the board cannot hold it. */
const DRAWN_GAME = gameOf<Surfaces, SurfaceCut>(
  {
    ...GAME.rules,
    check(position) {
      if (!fits(position)) throw new Refusal("surfacesTooLarge", DRAWN);
    },
  },
  "normal",
);

function useSetting(
  fresh: (random: Random) => Surfaces,
): Omit<Exercise<Surfaces, SurfaceCut>, "start"> {
  const t = useText();
  const names = useBoardText();
  const working = (position: Surfaces): string => {
    const all = surfacesIn(position);
    return t("working", { position: namesOf(names, all), sum: sumInWords(all) });
  };
  return {
    game: DRAWN_GAME,
    View: Match,
    words: useWords(surfacesWords),
    fresh,
    working,
    hints: (position) => [
      t(position.crosscaps.length > 0 ? "hint.crosscaps" : "hint.handles"),
      `${working(position)} ${t("hint.aim")}`,
    ],
  };
}

const genus = (random: Random, least: number): number => between(random, least, 6);

export function FirstMatch(): ReactElement {
  return <Match match={useMatch(GAME, { handles: [4], crosscaps: [] })} chooseFirst />;
}

export function SumMatch(): ReactElement {
  const t = useText();
  const match = useMatch(GAME, { handles: [2], crosscaps: [4, 1] });
  const sum = sumInWords(surfacesIn(match.position));
  return <Match match={match} valued controls={<span>{t.rich("sum.total", { sum })}</span>} />;
}

export function FindAmongHandles(): ReactElement {
  const setting = useSetting((random) => ({
    handles: [genus(random, 3), between(random, 1, 4)],
    crosscaps: [],
  }));
  return <FindMove {...setting} start={{ handles: [6, 1], crosscaps: [] }} mayBeLosing />;
}

export function FindAmongCrosscaps(): ReactElement {
  const setting = useSetting((random) => ({
    handles: [between(random, 1, 3)],
    crosscaps: [genus(random, 3)],
  }));
  return <FindMove {...setting} start={{ handles: [1], crosscaps: [4] }} />;
}

export function LastMatch(): ReactElement {
  const setting = useSetting((random) => ({
    handles: [between(random, 1, 4)],
    crosscaps: [genus(random, 2), between(random, 1, 4)],
  }));
  return <WinFrom {...setting} start={{ handles: [4], crosscaps: [3, 4] }} />;
}
