import { use } from "react";
import { type AnyRules, type Study, type Subject, ownRules, studyOf } from "@/solver/lab/subject";
import { type Refusal, attempt } from "@/solver/refusal";
import { loadRuleset } from "@/kit/worker/load-ruleset";
import { SuppliesContext } from "./supplies";

const loading = new Map<string, Promise<AnyRules>>();

/** A game's rules, or nothing if the book has no such game. It suspends while they load. */
export function useRules(game: string): AnyRules | undefined {
  if (!Object.hasOwn(use(SuppliesContext).games, game)) return ownRules(game);
  const rules = loading.get(game) ?? loadRuleset(game);
  loading.set(game, rules);
  return use(rules);
}

export function useStudy(subject: Subject): Study | Refusal | undefined {
  const rules = useRules(subject.game);
  return rules && attempt(() => studyOf(rules, subject));
}
