import { Readable } from "node:stream";
import { describe, expect, test } from "vitest";
import { repliesTo } from "@/cli/batch";
import { LONGEST_LINE } from "@/cli/lines";

const QUERY = '{"game":"nim","heaps":[1,1,2],"play":"misère"}';
const ANSWER = { outcome: "N", winning: [{ heaps: [1, 1, 1] }] };

function replies(input: string | Buffer, chunkSize = 65_536) {
  const bytes = Buffer.from(input);
  const chunks = Array.from({ length: Math.ceil(bytes.length / chunkSize) }, (_, index) =>
    bytes.subarray(index * chunkSize, (index + 1) * chunkSize),
  );
  return Readable.from(repliesTo(Readable.from(chunks))).toArray();
}

const errorWith = (text: string) => ({ error: expect.stringContaining(text) });

describe.each<[string, (text: string) => Buffer]>([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-16LE", (text) => Buffer.from(text, "utf16le")],
  ["UTF-16BE", (text) => Buffer.from(text, "utf16le").swap16()],
])("%s", (_, encode) => {
  test.each(["\n", "\r\n", "\r"])(
    "ending lines with %j reads alike, however it is cut",
    async (end) => {
      for (const mark of ["", "\ufeff"]) {
        const bytes = encode(mark + ["", QUERY, " \t", "[]", `\ufeff${QUERY}`].join(end));
        for (const chunkSize of [1, 3, 1_000]) {
          expect(await replies(bytes, chunkSize)).toEqual([ANSWER, errorWith("Line 4: "), ANSWER]);
        }
      }
    },
  );
});

test("UTF-8 may first show itself long after the start", async () => {
  const plain = `${QUERY.replace("è", "e")}\n`;
  expect(await replies(plain.repeat(3) + QUERY, 30)).toEqual([ANSWER, ANSWER, ANSWER, ANSWER]);
});

test("Windows-1252 is read too", async () => {
  expect(await replies(Buffer.from(QUERY, "latin1"))).toEqual([ANSWER]);
});

test("no input gets no reply, and a single byte gets one", async () => {
  expect(await replies("")).toEqual([]);
  expect(await replies("x")).toEqual([errorWith("not valid JSON")]);
});

test.each(["9007199254740993", "123456789012345678901234567890", "1e999"])(
  "the bare number %s is refused, and quoted as it was written",
  async (number) => {
    expect(await replies(`{"game":"nim","heaps":[1,${number}]}`)).toEqual([
      errorWith(`heaps: ${number} is too large to be exact`),
    ]);
  },
);

test("a line that is too long or too deep costs only its own answer", async () => {
  const deep = `{"game":"nim","heaps":${"[".repeat(100_000)}${"]".repeat(100_000)}}`;
  expect(await replies([" ".repeat(LONGEST_LINE + 5) + QUERY, deep, QUERY].join("\n"))).toEqual([
    errorWith("too long"),
    errorWith("not a whole number"),
    ANSWER,
  ]);
});
