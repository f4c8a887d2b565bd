import { type Findings, findingsOf } from "@/solver/findings";
import { type Job, useJob } from "@/kit/worker/use-job";
import type { Match } from "@/match/use-match";
import { solverWorker } from "@/match/worker/solver-worker";
import type { GameDefinition } from "@/games/define-game";

/** Who wins the match as it stands, and how. Nothing is worked out until it is `wanted`. */
export function useFindings(
  { game, position }: Match<object, unknown>,
  { worker = solverWorker }: GameDefinition,
  wanted: boolean,
): Job<Findings> {
  const request = { game: game.rules.id, position, play: game.play };
  const job = useJob(worker || solverWorker, "analyse", wanted && worker ? request : undefined);
  return wanted && !worker ? { ...job, stage: "done", result: findingsOf(game, position) } : job;
}
