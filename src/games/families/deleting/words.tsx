import type { Carving } from "@/solver/families/deleting/pieces";
import type { DeleteRules } from "@/solver/families/deleting/rules";
import type { Rows } from "@/solver/rows";
import { show } from "@/text/phrase";
import { useFigureText } from "@/kit/frame/text";
import type { Words } from "@/match/words";
import { useText } from "./text";

export type DeleteWords = Words<Rows, Carving>;

/** Heaps are named by their size, since a move changes their places. */
export function useDeleteWords(rules: DeleteRules): DeleteWords {
  const t = useText();
  const shared = useFigureText();
  const rule = `rule.${rules.id}` as const;
  return {
    goal: ({ heaps: { length: count } }, play) => (
      <>
        {t.has(rule) && t(rule, { count, most: rules.cutting(count).most })}{" "}
        {shared.rich(`rule.stuck.${play}`)}
      </>
    ),
    position: ({ heaps }) => show(heaps),
    move(move, { heaps }) {
      const { discards } = rules.cutting(heaps.length);
      const deleted = heaps.filter((_, row) => move[row]?.length === 0);
      const splits = heaps.flatMap((heap, row) => {
        const pieces = move[row] ?? [];
        const values = { heap, pieces: pieces.join("\u00a0+\u00a0") };
        return pieces.length > 1 ? t(discards ? "move.rest" : "move.split", values) : [];
      });
      return t(discards ? "move.discard" : "move", {
        deleted: t.and(deleted.map((heap) => t("move.deleted", { heap }))),
        splits: t.and(splits),
      });
    },
  };
}
