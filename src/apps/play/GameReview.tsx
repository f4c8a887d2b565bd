import type { ReactElement } from "react";
import { useJob } from "@/kit/worker/use-job";
import { LazyReview } from "@/match/review/LazyReview";
import type { ReviewProps } from "@/match/review/review-props";
import { useSenderSpeech } from "@/match/review/sender";
import { useWords } from "@/match/words";
import { solverWorker } from "@/match/worker/solver-worker";
import type { GameDefinition } from "@/games/define-game";

interface Props extends Omit<ReviewProps, "words" | "job"> {
  readonly definition: GameDefinition;
}

/** The review of a game of any size, judged in its worker unless a formula does it at once. */
export function GameReview({ definition, ...props }: Props): ReactElement {
  const { worker = solverWorker } = definition;
  const { game, start, moves } = props.match;
  const request = { game: game.rules.id, position: start, play: game.play, moves };
  const job = useJob(worker || solverWorker, "review", worker ? request : undefined);
  const words = useWords(definition.words);
  // Without waiting for the review to load.
  useSenderSpeech();
  return <LazyReview expanded words={words} job={worker ? job : undefined} {...props} />;
}
