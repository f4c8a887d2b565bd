import type { ReactNode } from "react";
import type { PartMove, Parts } from "@/solver/lab/sum";
import type { AnyMove } from "@/match/rows-words";
import type { Position } from "../../play/table";
import type { Part } from "./part";

interface Props {
  readonly parts: readonly Part[];
  readonly move: PartMove;
  readonly before: Parts;
  readonly say: (values: { move: string; game: string }) => string;
}

function Said({ parts, move: { part, move }, before, say }: Props): ReactNode {
  const { table, name } = parts[part] as Part;
  const words = table.useWords();
  return say({ move: words.move(move as AnyMove, before.parts[part] as Position), game: name });
}

/** A sentence about a move of a sum, in the words of its own game. */
export function MoveInPart(props: Props): ReactNode {
  // Each game's words are a different hook.
  return <Said key={props.move.part} {...props} />;
}
