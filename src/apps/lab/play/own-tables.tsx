import type { ReactElement } from "react";
import type { Rows, Take } from "@/solver/rows";
import { AFTER, BEFORE, ownMove } from "@/solver/lab/own-move";
import { type OwnRows, ownTake } from "@/solver/lab/own-take";
import { LIMITS } from "@/solver/limits";
import type { Play, Ruleset } from "@/solver/ruleset";
import { show } from "@/text/phrase";
import { useFigureText } from "@/kit/frame/text";
import { RowsMatch } from "@/match/RowsMatch";
import type { MatchViewProps } from "@/match/match-view";
import { rowsWords } from "@/match/rows-words";
import { useMatch } from "@/match/use-match";
import type { Words } from "@/match/words";
import { TypedMatch } from "../../play/TypedMatch";
import type { Table } from "../../play/table";
import { useText } from "../text";
import { LeaveMatch } from "./LeaveMatch";

function useGoal(key: "rule.own-take" | "rule.own-move"): Words<OwnRows, unknown>["goal"] {
  const t = useText();
  const shared = useFigureText();
  return ({ rule, heaps: { length } }: OwnRows, play: Play) => (
    <>
      {t(key, { rule, before: BEFORE.slice(0, length), after: AFTER.slice(0, length) })}{" "}
      {shared.rich(`rule.stuck.${play}`)}
    </>
  );
}

function useTakeWords(): Words<OwnRows, Take> {
  return { ...rowsWords(useFigureText(), ownTake), goal: useGoal("rule.own-take") };
}

function useMoveWords(): Words<OwnRows, Rows> {
  const t = useText();
  return {
    goal: useGoal("rule.own-move"),
    position: ({ heaps }) => show(heaps),
    move: ({ heaps }, before) =>
      t("own.move", { taken: before.heaps.map((heap, row) => heap - (heaps[row] ?? 0)) }),
  };
}

function TakeView(props: MatchViewProps<OwnRows, Take>): ReactElement {
  const { position, game } = props.match;
  return <RowsMatch goal={useTakeWords().goal(position, game.play)} {...props} />;
}

function MoveView(props: MatchViewProps<OwnRows, Rows>): ReactElement {
  return <LeaveMatch words={useMoveWords()} {...props} />;
}

function tableFor<M>(
  rules: Ruleset<OwnRows, M>,
  View: (props: MatchViewProps<OwnRows, M>) => ReactElement,
  useWords: () => Words<OwnRows, M>,
): Table {
  const drawable = (position: OwnRows): OwnRows | undefined =>
    Math.max(...position.heaps) <= LIMITS.drawnSticks ? position : undefined;
  const table = {
    counted: rules,
    drawn: rules,
    View,
    useWords,
    drawable,
    Undrawn: TypedMatch,
    useMatch,
  };
  return table as unknown as Table;
}

/** The reader's own games, in the shape that /play/ gives those of the book. */
export const OWN_TABLES: Readonly<Partial<Record<string, Table>>> = {
  [ownTake.id]: tableFor(ownTake, TakeView, useTakeWords),
  [ownMove.id]: tableFor(ownMove, MoveView, useMoveWords),
};
