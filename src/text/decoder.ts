/**
 * What editors, spreadsheets and Windows PowerShell write, by the detector's name and the web's.
 * Text that starts as ASCII may go on in UTF-8.
 */
const ENCODINGS: Readonly<Record<string, string>> = {
  ascii: "utf-8",
  "utf-8": "utf-8",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  "Windows-1252": "windows-1252",
};

/** A decoder for the text that starts with `bytes`. The detector is large, so it loads on use. */
export async function decoderFor(bytes: Uint8Array): Promise<TextDecoder> {
  const { chardet } = await import("jschardet");
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: Object.keys(ENCODINGS),
    maxBytes: Math.max(bytes.length, 1),
  });
  return new TextDecoder(ENCODINGS[encoding ?? "utf-8"]);
}
