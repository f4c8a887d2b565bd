import { rounded } from "../../decimal";
import { subtracting } from "./rules";
import { type Leads, leadAt, loneHeapLeads } from "./lone-heap";

/** One heap of a subtraction game that scores a point for each stick. */
export interface ScoringSubtraction extends Pick<Leads, "from" | "period"> {
  lead(heap: number): number;
  /** The largest take that fits, or nothing when none does. */
  greedyTake(heap: number): number | undefined;
  /** The lead after that take and best play. */
  greedyLead(heap: number): number;
  /** The heaps at which the largest take is not a best move, up to the end of the first period. */
  readonly traps: readonly number[];
}

/** `set` is ascending. Its leads lie from 0 to its largest member, so they must come to repeat. */
export function scoringSubtraction(set: readonly number[]): ScoringSubtraction {
  const { code, points } = subtracting(set, []);
  const leads = loneHeapLeads(code, points) as Leads;
  const lead = (heap: number): number => rounded(leadAt(leads, heap));
  const greedyTake = (heap: number): number | undefined => set.findLast((take) => take <= heap);
  const greedyLead = (heap: number): number => {
    const take = greedyTake(heap);
    return take === undefined ? 0 : take - lead(heap - take);
  };
  const traps = [...leads.values.keys()].filter((heap) => greedyLead(heap) < lead(heap));
  return { from: leads.from, period: leads.period, lead, greedyTake, greedyLead, traps };
}
