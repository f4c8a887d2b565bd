import { useSyncExternalStore } from "react";
import type { Field } from "@/solver/input/fields";
import { fieldsOf, playField, readField, readPosition } from "@/solver/input/query";
import { Refusal, attempt } from "@/solver/refusal";
import type { Play } from "@/solver/ruleset";
import type { AnyRuleset } from "@/solver/ruleset";
import { $state, change } from "@/state/state";
import { undoably } from "@/state/undo";
import { useScope } from "@/kit/frame/scope";
import { useDropConflict } from "@/kit/frame/use-drop-conflict";
import { type Inputs, useFields } from "@/kit/frame/use-field";

/** The opening position of a game's page, as text by field. */
export type Opening = Readonly<Record<string, string>>;

/** What has been typed into the form, by field. */
export type Edits = Readonly<Record<string, string>>;

export interface Query {
  readonly position: object;
  readonly play: Play;
  /** The position in force, as the form shows it. */
  readonly boxes: readonly { name: string; text: string; yesOrNo: boolean }[];
  /** Takes up all the edits, or none: then it throws a `Refusal` that names a field. */
  readonly apply: (edits: Edits) => void;
  readonly setPlay: (play: Play) => void;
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
export function useQuery(rules: AnyRuleset, opening: Opening): Query {
  const { id } = useScope();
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
  useDropConflict(read, Object.keys(rules.fields));

  /** Writes the whole position, since one field in the link changes what leaving out another means. */
  function write(next: Record<string, unknown>): void {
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
  const inForce: Record<string, unknown> = { ...position };
  const boxes = fields.map(({ name, field, example }) => ({
    name,
    yesOrNo: field.yesOrNo === true,
    // A box that the opening fills shows the default in force, rather than going blank.
    text: field.yesOrNo
      ? String(Boolean(inForce[name]))
      : field.write((example === undefined ? given : inForce)[name]).replace(/,(?=\S)/g, ", "),
  }));

  function apply(edits: Edits): void {
    const edited = fields.filter(({ name }) => name in edits);
    const next = { ...given };
    for (const { name, field } of edited) next[name] = readField(name, field, edits[name]);
    const wanted: Record<string, unknown> = { ...readPosition(rules, next) };
    if (fields.every(({ name, field }) => field.write(wanted[name]) === field.write(inForce[name])))
      return;
    undoably(id, () => write(next));
  }

  return {
    position,
    play,
    boxes,
    apply,
    setPlay: (next) => undoably(id, () => setValues({ play: next })),
  };
}
