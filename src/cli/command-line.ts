import { parseArgs } from "node:util";
import { say } from "@/text/command";
import { optionFor } from "./options";

/** A command line of the wrong shape, as opposed to a query that the solver refuses. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}

export interface Grammar {
  /** Options with a value, by the name of their field. */
  readonly fields: readonly string[];
  /** Those of them that are true or false, and alone mean true. */
  readonly yesOrNo?: readonly string[];
  readonly switches: readonly string[];
  /** The message for an option that is none of these. */
  unknown(option: string): string;
}

export interface CommandLine {
  readonly words: string[];
  readonly switches: Set<string>;
  readonly values: Map<string, string>;
}

const SHORT: Readonly<Record<string, string>> = { "-h": "--help", "-v": "--version" };

/** `-3` is not one: it goes on to the solver, which says that it is negative. */
const isOption = (word: string): boolean => /^(?:--|-[a-z])/i.test(word);

export function setOnce(values: Map<string, string>, field: string, value: string): void {
  if (values.has(field)) throw new UsageError(say("givenTwice", { field }));
  values.set(field, value);
}

/** Node splits the line. It is not asked to be strict, since it would word the faults itself. */
export function readCommandLine(args: readonly string[], grammar: Grammar): CommandLine {
  const { fields, yesOrNo = [], switches } = grammar;
  const named = new Map(
    fields.flatMap(
      (name) =>
        [
          [name, name],
          [optionFor(name).slice(2), name],
        ] as const,
    ),
  );
  const valued = [...named].filter(([, field]) => !yesOrNo.includes(field));
  const { tokens } = parseArgs({
    // Only the places of the other words matter here, and Node would take -3 for an option.
    args: args.map((word) => (isOption(word) ? word : "_")),
    options: Object.fromEntries(valued.map(([name]) => [name, { type: "string" } as const])),
    strict: false,
    tokens: true,
  });

  const line: CommandLine = { words: [], switches: new Set(), values: new Map() };
  let answered = -1;
  for (const token of tokens) {
    const [word = "", next] = args.slice(token.index, token.index + 2);
    if (token.kind === "positional" && token.index !== answered) line.words.push(word);
    if (token.kind !== "option") continue;

    const [written = word] = word.split("=");
    const option = SHORT[written] ?? written;
    const field = option.startsWith("--") ? named.get(token.name) : undefined;
    if (field === undefined) {
      if (!switches.includes(option)) throw new UsageError(grammar.unknown(option));
      if (word !== written) throw new UsageError(say("takesNoValue", { option }));
      line.switches.add(option);
    } else if (token.inlineValue) {
      setOnce(line.values, field, token.value);
    } else if (yesOrNo.includes(field) && !/^(?:true|false)$/i.test(next ?? "")) {
      setOnce(line.values, field, "true");
    } else {
      if (next === undefined || isOption(next)) throw new UsageError(say("needsValue", { option }));
      setOnce(line.values, field, next);
      answered = token.index + 1;
    }
  }
  return line;
}
