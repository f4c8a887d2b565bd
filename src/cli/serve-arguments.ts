import { excerpt } from "@/solver/refusal";
import { say } from "@/text/command";
import { UsageError, readCommandLine } from "./command-line";
import { sayOfServing } from "./serve-wording";

export const USUAL_PORT = 4321;
const LAST_PORT = 65_535;

export interface ServeRequest {
  readonly kind: "serve";
  readonly host: string;
  /** Absent when any free port will do in place of the usual one. */
  readonly port: number | undefined;
}

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= LAST_PORT) return Number(text);
  throw new UsageError(sayOfServing("badPort", { text: excerpt(text) }));
}

/** Reads what follows `serve` on a command line. */
export function readServeArguments(
  args: readonly string[],
): ServeRequest | { readonly kind: "help" | "version" } {
  const stray = (word: string): string => sayOfServing("stray", { text: excerpt(word) });
  const { words, switches, values } = readCommandLine(args, {
    fields: ["port", "host"],
    switches: ["--help", "--version"],
    unknown: stray,
  });
  if (switches.has("--help")) return { kind: "help" };
  if (switches.has("--version")) return { kind: "version" };
  if (words[0] !== undefined) throw new UsageError(stray(words[0]));

  const [host = "127.0.0.1", port] = ["host", "port"].map((field) => {
    const value = values.get(field)?.trim();
    // Node would take an empty host to mean every network.
    if (value === "") throw new UsageError(say("needsValue", { option: `--${field}` }));
    return value;
  });
  return { kind: "serve", host, port: port === undefined ? undefined : readPort(port) };
}
