import type { ReactElement } from "react";
import type { Take } from "@/solver/rows";
import { RowsMatch } from "../RowsMatch";
import type { MatchViewProps } from "../match-view";
import type { AnyRows } from "../rows-words";
import type { Match } from "../use-match";
import type { RowsExercise } from "./rows-exercise";

interface Props<P extends object, M> extends MatchViewProps<P, M> {
  readonly exercise: RowsExercise<P, M>;
}

/** An exercise's match: on its game's own board if it names one, and otherwise on rows of sticks. */
export function ExerciseBoard<P extends object, M>(props: Props<P, M>): ReactElement {
  const {
    exercise: { View, children },
    match,
    ...parts
  } = props;
  if (View) return <View match={match} menu={false} {...parts} />;
  // Without a board of its own, a game's moves are takes.
  const onRows = match as unknown as Match<AnyRows, Take>;
  return (
    <RowsMatch match={onRows} menu={false} {...parts}>
      {children && ((input) => children(input, match))}
    </RowsMatch>
  );
}
