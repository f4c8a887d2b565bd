import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { pageRandom } from "@/kit/frame/page-random";
import { JobStatus } from "@/kit/worker/JobStatus";
import type { JobWorker } from "@/kit/worker/run-job";
import { valueKey } from "@/kit/frame/value-key";
import { useJob } from "@/kit/worker/use-job";
import { type Match, THINKING_MS } from "@/match/use-match";
import { solverWorker } from "@/match/worker/solver-worker";
import type { MatchJobs } from "@/match/worker/solver-jobs";

/** Has the worker choose the computer's moves. Its progress shows once it is slow or has failed. */
export function useReply(
  match: Match<object, unknown>,
  worker: JobWorker<MatchJobs> | false,
): { progress: ReactNode; stalled: boolean } {
  const { game, position, opponent, mover, moves } = match;
  const [luck] = useState(() => Math.floor(pageRandom() * 2 ** 31));
  const request =
    worker && mover === "computer" && opponent !== "friend"
      ? {
          game: game.rules.id,
          position,
          play: game.play,
          level: opponent,
          seed: luck + moves.length,
        }
      : undefined;
  const job = useJob(worker || solverWorker, "reply", request);

  const question = request && valueKey(request);
  const [waitedFor, setWaitedFor] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setWaitedFor(question), question ? THINKING_MS : 0);
    return () => clearTimeout(timer);
  }, [question]);
  const waited = question !== undefined && waitedFor === question;

  const move = waited && job.stage === "done" ? job.result : undefined;
  const answer = useEffectEvent(match.answer);
  useEffect(() => {
    if (move !== undefined) answer(move);
  }, [move]);

  return {
    progress: waited && <JobStatus job={job} />,
    stalled: ["refused", "cancelled", "failed"].includes(job.stage),
  };
}
