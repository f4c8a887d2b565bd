import { Refusal, attempt, excerpt } from "@/solver/refusal";
import { type Answer, solve } from "@/solver/solve";
import { say } from "@/text/command";
import { LONGEST_LINE, linesOf } from "./lines";
import { reasonFor } from "./wording";

export type Reply = Answer | { readonly error: string };

/** `JSON.parse` has rounded an inexact number, so the refusal quotes it from the line instead. */
function asWritten(refusal: Refusal, line: string): Refusal {
  if (refusal.code !== "inexact") return refusal;
  const rounded = Number(refusal.details.text);
  for (const [literal] of line.matchAll(/"?\d[\d.e+-]*/gi)) {
    if (Number(literal) === rounded) {
      return new Refusal("inexact", { text: excerpt(literal) }, refusal.field);
    }
  }
  return refusal;
}

function replyTo(text: string): Reply {
  if (text.length > LONGEST_LINE) return { error: say("lineTooLong", { most: LONGEST_LINE }) };
  // Trimming also drops the BOM that joining two files leaves in the middle.
  const line = text.trim();
  let query: unknown;
  try {
    query = JSON.parse(line);
  } catch {
    return { error: say("notJson", { text: excerpt(line) }) };
  }
  const result = attempt(() => solve(query));
  return result instanceof Refusal ? { error: reasonFor(asWritten(result, line)) } : result;
}

/** One reply for each line of JSON Lines that is not blank, in order, as the lines arrive. */
export async function* repliesTo(input: AsyncIterable<Uint8Array>): AsyncGenerator<Reply> {
  for await (const { number, text } of linesOf(input)) {
    if (text.length <= LONGEST_LINE && text.trim() === "") continue;
    const reply = replyTo(text);
    yield "error" in reply
      ? { error: say("onLine", { line: number, reason: reply.error }) }
      : reply;
  }
}
