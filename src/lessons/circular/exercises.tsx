import type { ReactElement } from "react";
import type { Ring, Takes } from "@/solver/families/ring/moves";
import { oppositesOf } from "@/solver/games/circular/opposites";
import { circularShapes } from "@/solver/games/circular/theorem";
import { withMinus } from "@/text/phrase";
import { FindMove } from "@/match/exercises/FindMove";
import type { Exercise } from "@/match/exercises/exercise";
import { WinFrom } from "@/match/exercises/WinFrom";
import { useWords } from "@/match/words";
import { RingMatch } from "@/games/families/ring/RingMatch";
import circularWords from "@/games/circular/words";
import { ShapeWorking } from "@/games/families/ring/ShapeWorking";
import { ringExercise } from "@/games/families/ring/setting";
import { Balanced } from "./Balanced";
import { OPENINGS, game } from "./game";
import { useText } from "./text";

type Topic = "level" | "four" | "five" | "six";

function useExercise(start: Ring, topic: Topic): Exercise<Ring, Takes> {
  const t = useText();
  const { k } = start;
  return {
    ...ringExercise(game, start, 6, 9),
    View: RingMatch,
    words: useWords(circularWords),
    hints: ({ heaps }) => {
      const [x = "", y = "", z = ""] = oppositesOf(heaps).map((pair) => withMinus(pair.difference));
      return [t(`hint.${topic}.1`), t(`hint.${topic}.2`, { x, y, z })];
    },
    working: ({ heaps }) => (
      <ShapeWorking
        heaps={heaps}
        shapes={circularShapes(heaps.length, k) ?? []}
        say={(family, reading) =>
          t.rich(`why.${topic}.${family === undefined ? "N" : "P"}`, { heaps: reading.join(", ") })
        }
      />
    ),
  };
}

export function Level(): ReactElement {
  return <FindMove {...useExercise(OPENINGS.level, "level")} />;
}

export function Repair(): ReactElement {
  const t = useText();
  return (
    <FindMove {...useExercise(OPENINGS.repair, "six")} View={Balanced} task={t("repair.task")} />
  );
}

export function FindFour(): ReactElement {
  return <FindMove {...useExercise(OPENINGS.findFour, "four")} mayBeLosing />;
}

export function FindFive(): ReactElement {
  return <FindMove {...useExercise(OPENINGS.findFive, "five")} />;
}

export function LastMatch(): ReactElement {
  return <WinFrom {...useExercise(OPENINGS.match, "six")} />;
}
