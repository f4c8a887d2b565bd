import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";

export const MOST_MEGABYTES = 20;
export const MOST_BYTES = MOST_MEGABYTES * 1_000_000;

const TEXT_INSIDE = /\.(?:xml|txt|csv|tsv|html?|eml|json)$/i;

/** A saved mail may hold its text, or an attached hand-in, in Base64. */
function withMailDecoded(text: string): string {
  return text.replace(
    /(encoding: base64(?:\r?\n.+)*(?:\r?\n){2})([\w+/=\r\n]+)/gi,
    (whole, head: string, body: string) => {
      try {
        return `${head}${atob(body)}\n`;
      } catch {
        return whole;
      }
    },
  );
}

/** Workbooks and documents are zips of XML, and a course site sends a class's files as a zip. */
async function unzipped(bytes: Uint8Array): Promise<string> {
  const { unzipSync } = await import("./zip");
  let room = MOST_BYTES;
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!TEXT_INSIDE.test(name)) return false;
      if ((room -= originalSize) < 0) throw new RangeError("The zip holds too much");
      return true;
    },
  });
  return Object.entries(files)
    .map(([name, file]) =>
      name.endsWith(".xml")
        ? legacyHookDecode(file)
            .replace(/<\/(?:si|c|w:p|text:p)>/g, "\n")
            .replace(/<[^<>]*>/g, "")
        : withMailDecoded(legacyHookDecode(file)),
    )
    .join("\n.\n");
}

/** All the text of a file that may hold hand-ins. A `RangeError` means that it is too large. */
export async function textOf(file: Blob): Promise<string> {
  if (file.size > MOST_BYTES) throw new RangeError("The file is too large");
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (String.fromCharCode(...bytes.subarray(0, 4)) === "PK\x03\x04") return unzipped(bytes);
  return withMailDecoded(legacyHookDecode(bytes));
}
