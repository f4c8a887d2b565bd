import { useRef, useSyncExternalStore } from "react";
import { $state, change } from "@/state/state";
import type { Field } from "@/solver/input/fields";
import { fieldsOf, playField, readPosition } from "@/solver/input/query";
import { Refusal, attempt } from "@/solver/refusal";
import type { Play } from "@/solver/ruleset";
import { useCulprit } from "@/kit/frame/use-culprit";
import { type Inputs, useFields } from "@/kit/frame/use-field";
import type { Position, Rules } from "./table";

/** The opening position of a game's page, as text by field. */
export type Opening = Readonly<Record<string, string>>;

export interface Query {
  readonly position: Position;
  readonly play: Play;
  /** For the form. Each field refuses a value that does not go with the others. */
  readonly boxes: readonly { name: string; text: string; field: Field<unknown> }[];
  readonly set: (name: string, value: unknown) => void;
}

/** A field that may be left blank, for the ruleset to fill in. */
function optional(field: Field<unknown>): Field<unknown> {
  return {
    yesOrNo: field.yesOrNo,
    read: (raw) => (String(raw).trim() === "" ? undefined : field.read(raw)),
    write: (value) => (value === undefined ? "" : field.write(value)),
  };
}

const subscribe = (listener: () => void): (() => void) => $state.listen(listener);

function isInLink({ name, field }: { name: string; field: Field<unknown> }): boolean {
  const text = $state.get().get(name);
  return text !== undefined && !(attempt(() => field.read(text)) instanceof Refusal);
}

/**
 * The position and the ending of a /play/ page, kept in the URL under the query's own names. Once
 * a link gives any field it is a query, and the opening supplies only what has no default.
 */
export function useQuery(rules: Rules, opening: Opening): Query {
  const fields = fieldsOf(rules).map(([name, own]) => {
    const hasDefault = name in (rules.defaults ?? {});
    const field = hasDefault ? optional(own) : own;
    const example = field.read(opening[name] ?? "");
    return { name, field, example, leftOut: hasDefault ? undefined : example };
  });
  const isQuery = useSyncExternalStore(
    subscribe,
    () => fields.some(isInLink),
    () => false,
  );
  const inputs = {
    ...Object.fromEntries(
      fields.map(({ name, field, example, leftOut }) => [
        name,
        { field, initial: isQuery ? leftOut : example },
      ]),
    ),
    ...(!rules.scoredGame && { play: { field: playField, initial: "normal" } }),
  };
  const [{ play = "normal", ...given }, setValues] = useFields(
    inputs as Inputs<Record<string, unknown> & { play?: Play }>,
    "setup",
  );

  const read = attempt(() => readPosition(rules, given));
  useCulprit(read, Object.keys(rules.fields));

  // Values that were refused only for not going with the rest, such as a third edge for two weights.
  const waiting = useRef<Record<string, unknown>>({});
  function withValue(name: string, value: unknown): Record<string, unknown> {
    const alone = { ...given, [name]: value };
    const refused = attempt(() => readPosition(rules, alone));
    if (!(refused instanceof Refusal)) return alone;
    waiting.current[name] = value;
    const together = { ...given, ...waiting.current };
    if (attempt(() => readPosition(rules, together)) instanceof Refusal) throw refused;
    return together;
  }

  /** Writes the whole position, since one field in the link changes what leaving out another means. */
  function setField(edited: string, value: unknown): void {
    const next = withValue(edited, value);
    waiting.current = {};
    const written = fields.map(({ name, field, example, leftOut }) => {
      const text = field.write(next[name]);
      const isExample = text === field.write(example);
      return { name, text, isExample, needed: !isExample || text !== field.write(leftOut) };
    });
    const bare = written.every(({ isExample }) => isExample);
    change(
      Object.fromEntries(
        written.map(({ name, text, needed }) => [name, needed && !bare ? text : undefined]),
      ),
    );
  }

  const position = read instanceof Refusal ? readPosition(rules, opening) : read;
  return {
    position,
    play,
    boxes: fields.map(({ name, field, example }) => ({
      name,
      // A box that the opening fills shows the default in force, rather than going blank.
      text: field
        .write(example === undefined ? given[name] : position[name as keyof Position])
        .replace(/,(?=\S)/g, ", "),
      field: {
        yesOrNo: field.yesOrNo,
        write: (value) => field.write(value),
        read(raw) {
          const value = field.read(raw);
          withValue(name, value);
          return value;
        },
      },
    })),
    set: (name, value) =>
      name === "play" ? setValues({ play: value as Play }) : setField(name, value),
  };
}
