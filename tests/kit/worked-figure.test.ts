import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

test("the docs show their worked figure as the book builds it", () => {
  const file = "src/lessons/josephus/Table.tsx";
  expect(readFileSync("docs/lessons.md", "utf8")).toContain(
    `\`${file}\`\n\n\`\`\`tsx\n${readFileSync(file, "utf8")}\`\`\``,
  );
});
