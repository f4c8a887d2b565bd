import { useEffect, useEffectEvent, useState } from "react";
import type { PartMove, Parts } from "@/solver/lab/sum";
import { pageRandom } from "@/kit/frame/page-random";
import { type Job, useJob } from "@/kit/worker/use-job";
import { type Match, THINKING_MS } from "@/match/use-match";
import type { SumAsked } from "../lab-jobs";
import { labWorker } from "../lab-worker";

/** Has the Lab's worker choose the computer's moves. */
export function useSumReply(match: Match<Parts, PartMove>, asked: SumAsked): Job<unknown> {
  const { mover, opponent, moves } = match;
  const [luck] = useState(() => Math.floor(pageRandom() * 2 ** 31));
  const wanted = mover === "computer" && opponent !== "friend";
  const request = wanted ? { ...asked, level: opponent, seed: luck + moves.length } : undefined;
  const job = useJob(labWorker, "reply", request);

  const move = job.stage === "done" ? job.result : undefined;
  const answer = useEffectEvent(match.answer);
  useEffect(() => {
    if (move === undefined) return undefined;
    const timer = setTimeout(() => answer(move), THINKING_MS);
    return () => clearTimeout(timer);
  }, [move]);
  return job;
}
