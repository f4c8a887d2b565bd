import type { CellOf } from "@/state/lab/cells";
import { type Use, reachOf } from "@/solver/lab/reach";
import type { ParsedGame, Subject } from "@/solver/lab/subject";
import type { RequestOf } from "@/kit/worker/run-job";
import type { labJobs } from "./lab-jobs";

type Request<K extends keyof typeof labJobs> = RequestOf<typeof labJobs, K>;

/** A size chosen for one game may be past the reach of the next. */
function sizeFor(parsed: ParsedGame, use: Use, wanted: number | undefined): number {
  const { usual, most } = reachOf(parsed, use);
  return Math.min(wanted ?? usual, most);
}

export function surveyRequest(
  { shows, to }: CellOf<"picture">,
  subject: Subject,
  parsed: ParsedGame,
): Request<"survey"> {
  return { subject, shows, to: sizeFor(parsed, "picture", to) };
}

export function guessRequest(
  { about, formula, to }: CellOf<"guess">,
  subject: Subject,
  parsed: ParsedGame,
): Request<"guess"> {
  return { subject, about, formula, to: sizeFor(parsed, "guess", to) };
}

export function answerKey(request: object): string {
  return JSON.stringify(request);
}
