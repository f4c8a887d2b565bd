import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { writeLesson } from "../../scripts/lesson-files.js";
import { scratchFolder } from "./scratch-folder";

test.each(["Figure.astro", "text.ts"])("a new lesson's %s is like that of the book", (name) => {
  const root = scratchFolder({});
  writeLesson(root, "pass");
  const file = `src/lessons/pass/${name}`;
  expect(readFileSync(path.join(root, file), "utf8")).toBe(
    readFileSync(new URL(`../../${file}`, import.meta.url), "utf8"),
  );
});

test.each([
  [undefined, "Name the lesson"],
  ["Two Rows", "Name the lesson"],
  ["../rows", "Name the lesson"],
  ["pass", "src/lessons/pass/Emblem.tsx already exists"],
])("the name %s is refused, and nothing is written", (slug, message) => {
  const root = scratchFolder({ "src/lessons/pass/Emblem.tsx": "" });
  expect(() => writeLesson(root, slug)).toThrow(message);
  expect(readdirSync(root)).toEqual(["src"]);
});
