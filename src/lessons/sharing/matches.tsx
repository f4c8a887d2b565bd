import type { ReactElement } from "react";
import { type Rows, sortedRows } from "@/solver/rows";
import type { Share } from "@/solver/games/sharing/rules";
import { type Random, between } from "@/solver/random";
import { FindMove } from "@/match/exercises/FindMove";
import { WinFrom } from "@/match/exercises/WinFrom";
import type { Exercise } from "@/match/exercises/exercise";
import { useWords } from "@/match/words";
import { useMatch } from "@/match/use-match";
import SharingMatch from "@/games/sharing/Match";
import sharingWords from "@/games/sharing/words";
import { SHARING } from "./game";
import { useText } from "./text";

export function FirstMatch(): ReactElement {
  return <SharingMatch match={useMatch(SHARING, { heaps: [2, 4, 5] })} chooseFirst />;
}

function besideOne(random: Random): Rows {
  return { heaps: sortedRows([1, between(random, 2, 8), between(random, 2, 9)]) };
}

function useSetting(): Omit<Exercise<Rows, Share>, "start"> {
  const t = useText();
  return {
    game: SHARING,
    View: SharingMatch,
    words: useWords(sharingWords),
    bounds: { rows: { most: 3 }, sticks: { most: 12 } },
    fresh: besideOne,
    hints: () => [t("hint.pairs"), t("hint.one")],
  };
}

export function FindPairs(): ReactElement {
  const t = useText();
  return (
    <FindMove
      {...useSetting()}
      start={{ heaps: [2, 3, 4, 5] }}
      bounds={{ rows: { most: 4 }, sticks: { most: 7 } }}
      fresh={(random) => {
        const [low, slid] = [between(random, 1, 2), between(random, 1, 2)];
        const high = between(random, low + 2 * slid + 1, 7);
        return { heaps: [low, low + slid, high - slid, high] };
      }}
      hints={() => [t("hint.twins"), t("hint.both")]}
    />
  );
}

export function FindBesideOne(): ReactElement {
  return <FindMove {...useSetting()} start={{ heaps: [1, 5, 7] }} mayBeLosing />;
}

export function LastMatch(): ReactElement {
  return <WinFrom {...useSetting()} start={{ heaps: [1, 6, 8] }} />;
}
