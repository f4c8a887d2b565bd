import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import type { Lesson } from "@/site/book";
import { settableSections } from "@/site/teach/section-numbers";
import { labelIn } from "@/text/phrasebook";

const FOLDER = "content/lessons/en";

function sectionsIn(slug: string): ReturnType<typeof settableSections> {
  const body = readFileSync(`${FOLDER}/${slug}.mdx`, "utf8");
  return settableSections({ slug, entry: { body } } as Lesson);
}

test("a class link offers the numbers that a section reads, and no others", async () => {
  const sections = await sectionsIn("one-row");
  const keysOf = (id: string): string[] =>
    sections.find((section) => section.id === id)!.numbers.map(({ key }) => key);
  expect(keysOf("answer-every-move")).toEqual(["P", "n"]);
  expect(keysOf("practice")).toEqual(["match.heaps"]);
});

test("a section knows where Discover mode covers it", async () => {
  const coverOf = async (body: string) =>
    (await settableSections({ slug: "one-row", entry: { body } } as Lesson))[0]!.covered;
  const [match, answer] = ['<Figure id="match" />', "<Reveal>Yes.</Reveal>"];
  expect(await coverOf(`${match} <Deeper>${answer}</Deeper>`)).toBeUndefined();
  expect(await coverOf(match + answer)).toBe("later");
  expect(await coverOf(answer + match)).toBe("start");
  expect(await coverOf(`<Figure id="fold" /> ${match}`)).toBe("start");
});

test.each(readdirSync(FOLDER).map((file) => file.replace(".mdx", "")))(
  "%s: every number on offer has a label, and its own rows are within their bounds",
  async (slug) => {
    const sections = await sectionsIn(slug);
    expect(sections.length).toBeGreaterThan(1);
    for (const { key, text, figure, bounds } of sections.flatMap(({ numbers }) => numbers)) {
      const label = bounds ? `${figure!}.title` : `input.${key}`;
      expect(labelIn(`lessons/${slug}`, label, "en")).not.toBe("");
      if (!bounds) continue;
      const heaps = text.split(",").map(Number);
      const within = (n: number, { least = 0, most = 0 } = {}): boolean => least <= n && n <= most;
      expect(within(heaps.length, bounds.rows), key).toBe(true);
      expect(
        heaps.every((heap) => within(heap, bounds.sticks)),
        key,
      ).toBe(true);
    }
  },
);
