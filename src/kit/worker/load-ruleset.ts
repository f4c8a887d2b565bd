import type { Ruleset } from "@/solver/ruleset";

type AnyRuleset = Ruleset<object, unknown>;

const FILES = import.meta.glob<Record<string, Partial<AnyRuleset>>>("@/solver/games/*/rules.ts");

/** Loads one ruleset, from the folder that bears its id, and none of the others. */
export async function loadRuleset(id: string): Promise<AnyRuleset> {
  const [, load] = Object.entries(FILES).find(([file]) => file.endsWith(`/${id}/rules.ts`)) ?? [];
  const rules = Object.values((await load?.()) ?? {}).find((exported) => exported.id === id);
  if (rules === undefined)
    throw new Error(`src/solver/games/${id}/rules.ts exports no such ruleset`);
  return rules as AnyRuleset;
}
