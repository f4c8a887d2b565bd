import type { ReactElement } from "react";
import { between } from "@/solver/random";
import type { Ring, Takes } from "@/solver/families/ring/moves";
import { shrinkingShapes } from "@/solver/games/shrinking-circular/theorem";
import { FindMove } from "@/match/exercises/FindMove";
import type { Exercise } from "@/match/exercises/exercise";
import { WinFrom } from "@/match/exercises/WinFrom";
import { useWords } from "@/match/words";
import { ringExercise, useRingMatch } from "@/games/families/ring/setting";
import { ShapeWorking } from "@/games/families/ring/ShapeWorking";
import ShrinkingMatch from "@/games/shrinking-circular/Match";
import shrinkingCircularWords from "@/games/shrinking-circular/words";
import { OPENINGS, game } from "./game";
import { useText } from "./text";

export function FiveHeaps(): ReactElement {
  return <ShrinkingMatch match={useRingMatch(game, OPENINGS.play)} chooseFirst />;
}

type Topic = "sweep" | "level" | "four" | "five" | "wide" | "eight";

function topicOf({ heaps: { length }, k }: Ring): Topic {
  if (length <= k) return "sweep";
  if (length === k + 1) return "level";
  if (length === 5) return k === 2 ? "five" : "wide";
  return length === 4 ? "four" : "eight";
}

function useExercise(start: Ring, most: number): Exercise<Ring, Takes> {
  const t = useText();
  const words = useWords(shrinkingCircularWords);
  const { k } = start;
  return {
    ...ringExercise(game, start, most),
    View: ShrinkingMatch,
    words,
    hints: (ring) => [t(`hint.${topicOf(ring)}.1`), t(`hint.${topicOf(ring)}.2`)],
    working: (ring) =>
      ring.heaps.length === 0 ? (
        t.rich("why.empty")
      ) : (
        <ShapeWorking
          heaps={ring.heaps}
          shapes={shrinkingShapes(ring.heaps.length, k) ?? []}
          say={(family, reading) => {
            const rule = `family.${k}.${(family ?? 0) + 1}.rule` as const;
            const values = { heaps: reading.join(", "), count: reading.length };
            if (family === undefined) return t.rich("why.N", values);
            return reading.length === 5 && t.has(rule)
              ? t.rich("why.family", { ...values, rule: t(rule) })
              : t.rich("why.P", values);
          }}
        />
      ),
  };
}

export function Trap(): ReactElement {
  return <FindMove {...useExercise(OPENINGS.trap, 6)} />;
}

/** Rings that lose while the ring is fixed, and are won by closing it up. */
export function Hole(): ReactElement {
  const t = useText();
  return (
    <FindMove
      {...useExercise(OPENINGS.hole, 6)}
      fresh={(random) => {
        const b = between(random, 1, 5);
        const a = between(random, b + 1, 6);
        return { ...OPENINGS.hole, heaps: [a, b, b, a, b] };
      }}
      hints={() => [t("hint.hole.1"), t("hint.hole.2")]}
    />
  );
}

export function FindFour(): ReactElement {
  return <FindMove {...useExercise(OPENINGS.findFour, 7)} mayBeLosing />;
}

export function FindFive(): ReactElement {
  return <FindMove {...useExercise(OPENINGS.findFive, 6)} />;
}

export function FindEight(): ReactElement {
  return <FindMove {...useExercise(OPENINGS.findEight, 3)} />;
}

export function LastMatch(): ReactElement {
  return <WinFrom {...useExercise(OPENINGS.match, 6)} />;
}
