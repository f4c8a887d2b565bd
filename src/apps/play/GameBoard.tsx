import type { ReactElement } from "react";
import type { MatchViewProps } from "@/match/match-view";
import { useWords } from "@/match/words";
import type { GameDefinition } from "@/games/define-game";
import { TypedMatch } from "./TypedMatch";

interface Props extends MatchViewProps<object, unknown> {
  readonly definition: GameDefinition;
}

/** A match on its game's board if that can hold it, and otherwise in numbers. */
export function GameBoard({ definition, ...props }: Props): ReactElement {
  const { Board, fits } = definition;
  const words = useWords(definition.words);
  return Board && fits(props.match.start) ? (
    <Board words={words} {...props} />
  ) : (
    <TypedMatch words={words} definition={definition} {...props} />
  );
}
