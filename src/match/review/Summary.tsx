import type { ReactNode } from "react";
import { type Decimal, ZERO, plus } from "@/solver/decimal";
import { points } from "@/text/points";
import { LONGEST_SPOKEN } from "@/text/words";
import { useText } from "./text";
import { type Reviewed, slipsIn } from "./turning-points";

/** How the game was decided, in a sentence. */
export function Summary(props: Reviewed & { readonly deciding: number | undefined }): ReactNode {
  const { match, words, judgement, held, nameOf, deciding } = props;
  const t = useText();
  const { turns, winner, start } = match;
  const unjudged = judgement.filter((entry) => entry === undefined).length;
  const tooLarge = unjudged > held && t("tooLarge", { count: unjudged });

  function sentence(): ReactNode {
    const by = deciding === undefined ? undefined : turns[deciding]?.by;
    if (deciding === undefined || by === undefined) {
      const [opening] = judgement;
      if (tooLarge) return unjudged < turns.length && t("clean.rest");
      if (opening === undefined) return t("clean.held");
      const written = words.position(start);
      const heaps = written.length > LONGEST_SPOKEN ? t("theOpening") : written;
      const doomed = winner === "computer";
      if (opening.stood === "draw") return t("clean.draw");
      return t.rich(`${doomed ? "doomed" : "clean"}.${opening.stood}`, { heaps });
    }
    const own = slipsIn(judgement).filter((turn) => turns[turn]?.by === by);
    const values = { player: nameOf(by), move: deciding + 1, count: own.length };
    if (match.game.scores) {
      const costs = own.map((turn): Decimal => judgement[turn]?.slip?.cost ?? ZERO);
      const cost = points(t, costs.reduce(plus));
      return t.rich(own.length > 1 ? "gave.many" : "gave.one", { ...values, cost });
    }
    if (by === winner) return t.rich("lucky", values);
    return t.rich(own.length > 1 ? "slipped.many" : "slipped.one", values);
  }

  return (
    <>
      {tooLarge} {sentence()}
    </>
  );
}
