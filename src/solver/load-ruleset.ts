import { type AnyRuleset, rulesetIn } from "./ruleset";

const FILES = import.meta.glob<object>("./games/*/rules.ts");

/** Loads one ruleset, from the folder that bears its id, and none of the others. */
export async function loadRuleset(id: string): Promise<AnyRuleset> {
  return rulesetIn(id, (await FILES[`./games/${id}/rules.ts`]?.()) ?? {});
}
