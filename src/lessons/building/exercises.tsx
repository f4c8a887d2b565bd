import { range } from "d3-array";
import type { ReactElement } from "react";
import type { Stacks, Step } from "@/solver/games/building/rules";
import { type Random, between, pick } from "@/solver/random";
import { threeStackBounds } from "@/solver/games/building/theorem";
import { BitColumns } from "@/kit/charts/BitColumns";
import { Options } from "@/kit/charts/Options";
import { FindMove } from "@/match/exercises/FindMove";
import type { Exercise } from "@/match/exercises/exercise";
import { WinFrom } from "@/match/exercises/WinFrom";
import { useWords } from "@/match/words";
import StacksMatch from "@/games/building/Match";
import buildingWords from "@/games/building/words";
import { emptyStacks, game } from "./game";
import { useText } from "./text";

function useExercise(
  start: Stacks,
  fresh: (random: Random) => Stacks,
  hint: "lastTwo" | "three" | "match",
): Exercise<Stacks, Step> {
  const t = useText();
  const words = useWords(buildingWords);
  return {
    game,
    start,
    fresh,
    bounds: { rows: { least: start.heaps.length, most: start.heaps.length }, sticks: { most: 9 } },
    View: StacksMatch,
    words,
    hints({ heaps, toPlace }) {
      if (toPlace === 0) return [t("hint.nim")];
      const total = heaps.reduce((sum, heap) => sum + heap, toPlace);
      const role = toPlace % 2 === 0 ? "starter" : "follower";
      return [t(`hint.${role}`, { toPlace }), t(`hint.${hint}`, threeStackBounds(total))];
    },
    working: (position) =>
      position.toPlace === 0 ? (
        <BitColumns heaps={position.heaps} />
      ) : (
        <Options game={game} name={(option) => words.position(option)} position={position} />
      ),
  };
}

/** Some rounds of building, placed at random. The total stays even, so the game is in doubt. */
function partBuilt(random: Random, stacks: number, rounds: number, toPlace: number): Stacks {
  return range(2 * rounds).reduce(
    (position) => game.rules.apply(position, { row: between(random, 0, stacks - 1) }),
    emptyStacks(2 * rounds + toPlace, stacks),
  );
}

/** A position in which the choice of stack matters, if one turns up. */
function telling(draw: () => Stacks): Stacks {
  const drawn = range(40).map(draw);
  return (
    drawn.find(
      (position) =>
        game.winningMoves(position).length < position.heaps.length &&
        position.heaps.every((heap) => heap <= 9),
    ) ?? emptyStacks(4, drawn[0]?.heaps.length ?? 3)
  );
}

export function LastTwo(): ReactElement {
  const fresh = (random: Random): Stacks =>
    telling(() => partBuilt(random, 5, between(random, 4, 6), 2));
  return (
    <FindMove
      {...useExercise({ heaps: [2, 2, 3, 4, 5], toPlace: 2 }, fresh, "lastTwo")}
      mayBeLosing
    />
  );
}

export function Spoil(): ReactElement {
  const fresh = (random: Random): Stacks =>
    telling(() => partBuilt(random, 3, between(random, 3, 7), 4));
  return (
    <FindMove {...useExercise({ heaps: [4, 2, 4], toPlace: 4 }, fresh, "three")} mayBeLosing />
  );
}

export function LastMatch(): ReactElement {
  const fresh = (random: Random): Stacks =>
    emptyStacks(pick(random, [6, 8, 10, 12, 14, 16]) ?? 6, 3);
  return <WinFrom {...useExercise(emptyStacks(12, 3), fresh, "match")} />;
}
