import type { Field } from "@/solver/input/fields";
import { type Question, changedFields, fieldsOf } from "@/solver/input/query";
import { GAME_WORDS } from "./game-words";
import type { Narrator } from "./narration";
import { say } from "./wording";

function inWords(field: Field<unknown>, value: unknown): string {
  const text = field.write(value);
  return Array.isArray(value) ? text.replace(/,(?=\S)/g, ", ") || say("none") : text;
}

/** Tells of a game by its name, its lede and its fields, in the closest words that cli.json has. */
export function plainNarrator(rules: Question["rules"]): Narrator<object, unknown> {
  const { id } = rules;
  function tell(kind: "setting" | "change", name: string, value: string): string {
    const keys = [`${id}.${name}`, `${name}.${value}`, name].map(
      (key) => `${kind}.${key}` as const,
    );
    return say(keys.find(say.has) ?? kind, { field: name, value });
  }

  return {
    opening(position) {
      const { name = id, lede = "" } = GAME_WORDS.get(id) ?? {};
      const settings = fieldsOf(rules).map(([key, field]) =>
        tell("setting", key, inWords(field, (position as Record<string, unknown>)[key])),
      );
      return [say("anyGame", { name, lede }).trim(), ...settings];
    },
    working: () => [],
    move(_, after, before) {
      const changes = changedFields(rules, before, after).map(({ name, field, value }) =>
        tell("change", name, inWords(field, value)),
      );
      return say("anyMove", { changes: changes.join("; ") });
    },
  };
}
