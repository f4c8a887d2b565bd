/** Tells of a game by its name, its lede and its fields, in the closest words that cli.json has. */
import type { Field } from "@/solver/input/fields";
import { changedFields, fieldsOf } from "@/solver/input/query";
import { type Explanation, englishPhrases, say } from "@/text/command";

function tell(
  kind: "setting" | "change",
  id: string,
  name: string,
  field: Field<unknown>,
  of: unknown,
): string {
  const text = field.write(of);
  const value = Array.isArray(of) ? text.replace(/,(?=\S)/g, ", ") || say("none") : text;
  const keys = [`${id}.${name}`, `${name}.${value}`, name].map((key) => `${kind}.${key}` as const);
  return say(keys.find(say.has) ?? kind, { field: name, value });
}

export default {
  opening(position, rules) {
    const { name = rules.id, lede = "" } = englishPhrases(`games/${rules.id}`);
    const settings = fieldsOf(rules).map(([key, field]) =>
      tell("setting", rules.id, key, field, (position as Record<string, unknown>)[key]),
    );
    return [say("anyGame", { name, lede }).trim(), ...settings];
  },
  move(move, before, rules) {
    const changes = changedFields(rules, before, rules.apply(before, move)).map(
      ({ name, field, value }) => tell("change", rules.id, name, field, value),
    );
    return say("anyMove", { changes: changes.join("; ") });
  },
} satisfies Explanation<object, unknown>;
