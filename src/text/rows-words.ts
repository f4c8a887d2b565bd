import type { Whole } from "@/solver/input/fields";
import type { Rows, Take } from "@/solver/rows";
import { show } from "./phrase";
import type { Speaker } from "./speaker";
import { LONGEST_SPOKEN, type Words } from "./words";

type Figure = Speaker<"figure">;

/** Rows of sticks, with or without a limit on a move. */
export type AnyRows<N extends Whole = number> = Rows<N> & { readonly max?: N };

/** "2 from row 3", or just "2" when there is one row. */
export function takeInWords(t: Figure, { heaps }: Rows<Whole>, { row, take }: Take<Whole>): string {
  return heaps.length === 1 ? String(take) : t("fromRow", { take, row: row + 1 });
}

/** "You took 2 from row 3, leaving 1, 3, 3, 7." */
export function tookInWords(t: Figure, player: string, what: string, left: Rows<Whole>): string {
  const heaps = show(left.heaps);
  return t(heaps.length > LONGEST_SPOKEN ? "took" : "tookLeaving", { player, what, heaps });
}

const emptied = ({ heaps }: Rows<Whole>): boolean => heaps.every((heap) => heap < 1);

/** The words of plain rows of sticks. `taken` names a take, where "2 from row 1" will not do. */
export function stickWords<M extends Take<Whole> = Take<Whole>>(
  t: Figure,
  taken = (move: M, before: Rows<Whole>): string => takeInWords(t, before, move),
): Words<AnyRows<Whole>, M> & Required<Pick<Words<Rows<Whole>, M>, "played">> {
  return {
    rule({ heaps, max }) {
      const limit = max === undefined ? "any" : max > 1 ? "upTo" : "single";
      return t(`rule.${limit}.${heaps.length === 1 ? "one" : "many"}`, { max: max ?? 0 });
    },
    ending: (_, play) => t(`rule.${play}`),
    position: ({ heaps }) => show(heaps),
    move: (move, before) => t("toTake", { what: taken(move, before) }),
    played: (player, { move, before, after }) =>
      emptied(after)
        ? t("tookLast", { player, take: move.take })
        : tookInWords(t, player, taken(move, before), after),
    row: ({ row }, { heaps }) => (heaps.length > 1 ? row + 1 : undefined),
    emptied,
  };
}

/** The words of a game on rows whose `rule` limits a take, so that it may end with sticks left. */
export function limitedWords<P extends Rows>(
  t: Figure,
  rule: (position: P) => string,
): Words<P, Take> {
  return {
    ...stickWords(t),
    rule: (position) =>
      position.heaps.length > 1 ? `${rule(position)} ${t("rule.fromOneRow")}` : rule(position),
    ending: (_, play) => t(`rule.stuck.${play}`),
  };
}
