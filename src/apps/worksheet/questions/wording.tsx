import { Fragment, type ReactNode } from "react";
import type { Method } from "@/solver/worksheet/question";
import type { Heaps, Move, Rules } from "@/solver/worksheet/referee";
import { workingFor } from "@/solver/worksheet/working";
import type { WorksheetText } from "../text";

function takingWords(t: WorksheetText, { max, sets = [] }: Rules): string {
  const [one, other] = sets.map(t.or);
  if (one && other) return t("rule.sets", { set: one, otherSet: other });
  if (one) return t("rule.set", { set: one });
  return max === undefined ? t("rule.nim") : t("rule.limit", { max });
}

/** The moves and the ending. With sets a game can end while sticks are left. */
export function ruleWords(t: WorksheetText, rules: Rules): ReactNode {
  return (
    <>
      {takingWords(t, rules)} {t.rich(`ending.${rules.sets ? "stuck" : rules.play}`)}
    </>
  );
}

export function workingWords(
  t: WorksheetText,
  method: Method,
  rules: Rules,
  heaps: Heaps,
): ReactNode {
  const { step, numbers } = workingFor(method, rules, heaps);
  switch (step) {
    case "groups":
      return t.rich("working.groups", numbers);
    case "cancelled":
    case "unpaired":
      return t.rich(`working.${step}`, numbers);
    case "nimSum":
      return t.rich("working.nimSum", numbers);
    case "singles":
    case "oneBig":
      return t.rich(`working.${step}`, numbers);
    case "values":
      return t.rich("working.values", numbers);
  }
}

/** Every winning move, so that a teacher can mark whichever a pupil found. */
export function moveWords(t: WorksheetText, moves: readonly Move[]): ReactNode {
  if (moves.length === 0) return t.rich("answer.none");
  return moves.map(({ row, take, leaves }, index) => {
    const form = leaves.length === 1 ? "take" : index === 0 ? "takeFrom" : "orTakeFrom";
    return (
      <Fragment key={index}>{t.rich(`answer.${form}`, { row: row + 1, take, leaves })} </Fragment>
    );
  });
}
