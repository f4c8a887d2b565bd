import type { ReactNode } from "react";
import type { Cut } from "@/solver/games/octal/rules";
import type { Handful } from "@/solver/games/weighted/rules";
import type { Rows, Take } from "@/solver/rows";
import type { Whole } from "@/solver/input/fields";
import type { Play } from "@/solver/ruleset";
import { keepTogether, show } from "@/text/phrase";
import type { FigureText } from "@/kit/frame/text";
import type { Standing, Turn } from "./match";
import { LONGEST_SPOKEN, type Words, moverInWords } from "./words";

/** Rows of sticks, with or without a limit on a move. */
export type AnyRows<N extends Whole = number> = Rows<N> & { readonly max?: N };

/** "Take 1 to 3 sticks. The last stick loses." */
export function rulesInWords(t: FigureText, { heaps, max }: AnyRows<Whole>, play: Play): ReactNode {
  const rows = heaps.length === 1 ? "one" : "many";
  const limit = max === undefined ? "any" : max > 1 ? "upTo" : "single";
  return (
    <>
      {t(`rule.${limit}.${rows}`, { max: max ?? 0 })} {t.rich(`rule.${play}`)}
    </>
  );
}

/** The rules as they stand in this position: the string `rule.<id>`, filled from its fields. */
export function goalOf(
  t: FigureText,
  { rules, play }: { readonly rules: { readonly id: string }; readonly play: Play },
  position: AnyRows<Whole> & {
    readonly set?: readonly number[] | "squares";
    readonly cash?: readonly number[];
    readonly code?: string;
    readonly cap?: Whole;
    readonly limit?: string;
    readonly turn?: Whole;
  },
): ReactNode {
  const { id } = rules;
  const own = `rule.${id}` as const;
  if (!t.has(own)) return rulesInWords(t, position, play);
  const { set = [], cash: [mover = 0, other = 0] = [], heaps } = position;
  const { code = "", max = 0, cap = 0, limit = "", turn = 0 } = position;
  const amounts = set === "squares" ? "1, 4, 9, 16, …" : t.or(set);
  const named =
    code === "0.77"
      ? "rule.kayles"
      : id === "subtraction" && set === "squares"
        ? "rule.squares"
        : own;
  const saysWhichRow = ["octal", "weighted", "josephus"].includes(id);
  return (
    <>
      {t(named, { code, max, cap, limit, turn, set: amounts, mover, other })}{" "}
      {heaps.length > 1 && !saysWhichRow && t("rule.fromOneRow")} {t.rich(`rule.stuck.${play}`)}
    </>
  );
}

/** A move of any game on rows. */
export type AnyMove = Take<Whole> | Cut | Handful;

/** "2 from row 3", or just "2" when there is one row. */
export function takeInWords(t: FigureText, { heaps }: Rows<Whole>, move: AnyMove): string {
  if ("heavy" in move) {
    const kinds =
      move.heavy === 0 ? "handful.light" : move.light === 0 ? "handful.heavy" : "handful";
    return t(kinds, { ...move });
  }
  const { row, take } = move;
  const what = heaps.length === 1 ? String(take) : t("fromRow", { take, row: row + 1 });
  if (!("split" in move) || move.split === 0) return what;
  return t("cut", { what, small: move.split, large: Number(heaps[row]) - move.take - move.split });
}

/** "The computer took 2 from row 3, leaving 1, 3, 3, 7." */
export function turnInWords(t: FigureText, turn: Turn<Rows<Whole>, AnyMove>): string {
  const { by, move, before, after } = turn;
  const values = {
    player: t(`player.${by}`),
    what: takeInWords(t, before, move),
    heaps: after.heaps,
  };
  if ("take" in move && after.heaps.every((heap) => heap < 1))
    return t("tookLast", { ...values, take: move.take });
  return t(after.heaps.join(", ").length > LONGEST_SPOKEN ? "took" : "tookLeaving", values);
}

/** The last move, then whose turn it is or who has won. */
export function standingInWords(t: FigureText, now: Standing<Rows<Whole>, AnyMove>): ReactNode {
  const last = now.turns.at(-1);
  const stuck = now.winner !== undefined && now.position.heaps.some((heap) => heap > 0);
  return (
    <>
      {last ? keepTogether(turnInWords(t, last)) : now.winner && !stuck && t("noSticks")}{" "}
      {stuck && t("noMoveLeft")} {moverInWords(t, now)}
    </>
  );
}

/** The words of any game on rows. `say` names a take, where "2 from row 1" will not do. */
export function rowsWords(
  t: FigureText,
  rules: { readonly id: string },
  say?: (move: AnyMove) => string,
): Omit<Words<AnyRows<Whole>, AnyMove>, "sample"> {
  return {
    goal: (position, play) => goalOf(t, { rules, play }, position),
    position: ({ heaps }) => show(heaps),
    move: (move, before) => t("toTake", { what: say?.(move) ?? takeInWords(t, before, move) }),
    row: (move, { heaps }) => (heaps.length > 1 && "row" in move ? move.row + 1 : undefined),
  };
}
