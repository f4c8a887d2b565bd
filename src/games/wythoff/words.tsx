import { type Blocked, type BlockingTurn, anyTurn } from "@/solver/games/wythoff/turns";
import type { Whole } from "@/solver/input/fields";
import { useFigureText } from "@/kit/frame/text";
import type { Words } from "@/match/words";
import { useText } from "./text";

/** "(3, 5)" */
export function named(square: readonly Whole[]): string {
  return `(${square.join(", ")})`;
}

export function allNamed(squares: readonly (readonly Whole[])[]): string {
  return squares.map(named).join(", ");
}

export function useWords(): Words<Blocked, BlockingTurn> {
  const t = useText();
  const shared = useFigureText();
  return {
    goal: ({ blocks }, play) => (
      <>
        {t("goal")} {blocks > 0 && t("goal.blocks", { blocks })}{" "}
        {blocks > 0 ? shared.rich(`rule.stuck.${play}`) : t.rich(`goal.${play}`)}
      </>
    ),
    position: ({ heaps, forbidden = [] }) =>
      forbidden.length > 0
        ? t("position.blocked", { square: named(heaps), crosses: allNamed(forbidden) })
        : named(heaps),
    sample: (position) => (position.blocks > 0 ? anyTurn(position) : undefined),
    moveSaysPosition: true,
    move({ left, down, forbid = [] }, { heaps }) {
      const crosses = allNamed(forbid);
      if (!left && !down) return t(crosses ? "forbid" : "forbid.none", { crosses });
      // On a board too large to draw, these are bigints.
      const square = named([left, down].map((take, row) => BigInt(heaps[row] ?? 0) - BigInt(take)));
      return t(crosses ? "move.forbid" : "move", { square, crosses });
    },
  };
}
