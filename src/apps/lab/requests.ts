import type { CellOf } from "@/state/lab/cells";
import { type Use, reachOf } from "@/solver/lab/reach";
import type { Study, Subject } from "@/solver/lab/subject";
import type { RequestOf } from "@/kit/worker/run-job";
import type { labJobs } from "./lab-jobs";

type Request<K extends keyof typeof labJobs> = RequestOf<typeof labJobs, K>;

/** A size chosen for one game may be past the reach of the next. */
function sizeFor(study: Study, use: Use, wanted: number | undefined): number {
  const { usual, most } = reachOf(study, use);
  return Math.min(wanted ?? usual, most);
}

export function surveyRequest(
  { shows, to }: CellOf<"picture">,
  subject: Subject,
  study: Study,
): Request<"survey"> {
  return { subject, shows, to: sizeFor(study, "picture", to) };
}

export function guessRequest(
  { about, formula, to }: CellOf<"guess">,
  subject: Subject,
  study: Study,
): Request<"guess"> {
  return { subject, about, formula, to: sizeFor(study, "guess", to) };
}

export function answerKey(request: object): string {
  return JSON.stringify(request);
}
