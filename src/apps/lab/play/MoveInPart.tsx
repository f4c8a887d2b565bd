import type { ReactNode } from "react";
import type { PartMove, Parts } from "@/solver/lab/sum";
import { useWords } from "@/match/words";
import type { Part } from "./part";

interface Props {
  readonly parts: readonly Part[];
  readonly move: PartMove;
  readonly before: Parts;
  readonly say: (values: { move: string; game: string }) => string;
}

/** A sentence about a move of a sum, in the words of its own game. */
export function MoveInPart({ parts, move: { part, move }, before, say }: Props): ReactNode {
  const { definition, name } = parts[part] as Part;
  const words = useWords(definition.words);
  return say({ move: words.move(move, before.parts[part] as object), game: name });
}
