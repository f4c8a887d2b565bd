import type { ReactElement } from "react";
import { totalWeight } from "@/solver/games/josephus/weights";
import type { Rows } from "@/solver/rows";
import { between } from "@/solver/random";
import { keyNumber, windowOf } from "@/solver/games/josephus/window";
import { useFigureText } from "@/kit/frame/text";
import { FindMove } from "@/match/exercises/FindMove";
import { WinFrom } from "@/match/exercises/WinFrom";
import type { Exercise } from "@/match/exercises/exercise";
import { FirstSwitch } from "@/match/MatchSwitches";
import { useMatch } from "@/match/use-match";
import { useWords } from "@/match/words";
import { useText as useBoardText } from "@/games/josephus/text";
import josephusWords, { moveInWords, signed } from "@/games/josephus/words";
import { Board } from "@/games/josephus/Match";
import { GAME, loadOf } from "./game";
import { useText } from "./text";

function useSetting(): Omit<Exercise<Rows>, "start"> {
  const t = useText();
  const words = useBoardText();
  const shared = useFigureText();
  return {
    game: GAME,
    View: Board,
    words: {
      ...useWords(josephusWords),
      position: ({ heaps: [x = 0, y = 0] }) => t("position", { x, y }),
      move: (move) => shared("toTake", { what: moveInWords(words, move) }),
    },
    working(position) {
      const [x = 0, y = 0] = position.heaps;
      const reason = totalWeight(position) < 0 ? "afloat" : GAME.outcome(position);
      return <p>{t.rich(`working.${reason}`, { m: keyNumber(x, y) })}</p>;
    },
    bounds: { rows: { least: 2, most: 2 }, sticks: { most: 40 } },
    fresh: (random) => loadOf(between(random, 9, 24), between(random, 1, 9)),
    hints(position) {
      const [x = 0, y = 0] = position.heaps;
      return [
        ...(totalWeight(position) < 0 ? [t("hint.afloat")] : []),
        t("hint.key", { x, y, m: signed(keyNumber(x, y)) }),
        t("hint.window", windowOf(x)),
      ];
    },
  };
}

export function FirstMatch(): ReactElement {
  const match = useMatch(GAME, loadOf(12, 3));
  return (
    <Board match={match} controls={<FirstSwitch value={match.first} onChange={match.setFirst} />} />
  );
}

export function FindTake(): ReactElement {
  return <FindMove {...useSetting()} start={loadOf(18, 7)} />;
}

export function LastMatch(): ReactElement {
  return <WinFrom {...useSetting()} start={loadOf(22, 3)} />;
}
