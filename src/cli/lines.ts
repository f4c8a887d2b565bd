import { decoderFor } from "@/text/decoder";

/** Room for the largest query that the solver takes, twice over. */
export const LONGEST_LINE = 2_000_000;

export interface Line {
  /** Counted from 1, blank lines included, as an editor counts them. */
  readonly number: number;
  /** Cut one character past `LONGEST_LINE`, so that input with no line ends cannot fill memory. */
  readonly text: string;
}

/** Enough to tell the encoding by, and no longer than the shortest query. */
const SAMPLE_BYTES = 24;

async function* decode(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let held = Buffer.alloc(0);
  for await (const chunk of chunks) {
    held = Buffer.concat([held, chunk]);
    // A whole line is answered at once, however short.
    if (!decoder && held.length < SAMPLE_BYTES && !/[!-~][\r\n]/.test(String(held))) continue;
    decoder ??= await decoderFor(held);
    yield decoder.decode(held, { stream: true });
    held = Buffer.alloc(0);
  }
  yield (decoder ?? (await decoderFor(held))).decode(held);
}

/** The lines of a byte stream, each as soon as it ends with LF, CRLF or CR. */
export async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Line> {
  let number = 1;
  let text = "";
  let afterReturn = false;
  for await (const piece of decode(chunks)) {
    if (piece === "") continue;
    // A CRLF can straddle two chunks.
    const fresh = afterReturn && piece.startsWith("\n") ? piece.slice(1) : piece;
    afterReturn = piece.endsWith("\r");
    for (const [index, part] of fresh.split(/\r\n?|\n/).entries()) {
      if (index > 0) {
        yield { number: number++, text };
        text = "";
      }
      text += part.slice(0, LONGEST_LINE + 1 - text.length);
    }
  }
  if (text !== "") yield { number, text };
}
