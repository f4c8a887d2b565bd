import type { ReactElement } from "react";
import type { Takes } from "@/solver/families/several-rows";
import type { Graph } from "@/solver/games/graph/edges";
import { between, pick } from "@/solver/random";
import { SHAPES, type ShapeName } from "@/solver/games/graph/theorem";
import { FindMove } from "@/match/exercises/FindMove";
import type { Exercise } from "@/match/exercises/exercise";
import { WinFrom } from "@/match/exercises/WinFrom";
import { useWords } from "@/match/words";
import type { MatchViewProps } from "@/match/match-view";
import GraphMatch from "@/games/graph/Match";
import graphWords from "@/games/graph/words";
import { Condition } from "./Condition";
import { game } from "./game";
import { useText } from "./text";

function Lettered(props: MatchViewProps<Graph, Takes>): ReactElement {
  return <GraphMatch {...props} lettered />;
}

function useExercise(
  names: readonly [ShapeName, ...ShapeName[]],
  heaps: readonly number[],
  hint: "shape" | "paw" | "triangle",
): Exercise<Graph, Takes> {
  const t = useText();
  return {
    game,
    start: { edges: SHAPES[names[0]].edges, heaps },
    bounds: { rows: { least: 4, most: 4 }, sticks: { most: 7 } },
    View: Lettered,
    words: useWords(graphWords),
    fresh(random) {
      const { edges } = SHAPES[pick(random, names) ?? names[0]];
      return { edges, heaps: edges.map(() => between(random, 1, 6)) };
    },
    hints: (position) => [t(`hint.${hint}`), <Condition key="condition" position={position} />],
    working: (position) => <Condition position={position} />,
  };
}

export function FindOnPaw(): ReactElement {
  return <FindMove {...useExercise(["paw"], [5, 3, 4, 3], "paw")} mayBeLosing />;
}

export function FindOnAny(): ReactElement {
  const names = ["path", "fork", "square", "stars-3-1", "stars-2-1-1"] as const;
  return <FindMove {...useExercise(names, [3, 4, 2, 4], "shape")} mayBeLosing />;
}

export function LastMatch(): ReactElement {
  return <WinFrom {...useExercise(["triangle-edge"], [3, 3, 4, 5], "triangle")} />;
}
