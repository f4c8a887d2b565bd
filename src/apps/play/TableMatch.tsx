import type { ReactElement, ReactNode } from "react";
import { gameOf } from "@/solver/game";
import type { Play } from "@/solver/ruleset";
import type { Position, Table } from "./table";
import { useText } from "./text";
import { useAids } from "./use-aids";
import { useReply } from "./use-reply";

interface Props {
  readonly table: Table;
  readonly position: Position;
  readonly play: Play;
  /** Stands between the board and its hints. */
  readonly children?: ReactNode;
}

/** Any position of a game, on its board if that can hold it, with hints and analysis. */
export function TableMatch({ table, position, play, children }: Props): ReactElement {
  const t = useText();
  const drawn = table.drawable(position);
  const elsewhere = table.worker !== undefined;
  const game = gameOf(drawn ? table.drawn : table.counted, play);
  const match = table.useMatch(game, drawn ?? position, { repliesElsewhere: elsewhere });
  const { progress, stalled } = useReply(match, elsewhere, table.worker);
  const { actions, below } = useAids(match, table);
  const View = drawn ? table.View : (table.Undrawn as Table["View"]);
  return (
    <View
      {...(drawn ? {} : { table })}
      match={match}
      menu={false}
      {...(stalled && { status: t("stalled") })}
      onReset={match.restart}
      actions={actions}
      below={
        <>
          {progress}
          {children}
          {below}
        </>
      }
    />
  );
}
