import { expect, test } from "vitest";
import { openedAt } from "./opened-page";

async function lesson(search: string) {
  const { $state, defineNotebook, input, wholeField } = await openedAt(search);
  const notebook = defineNotebook(
    { P: input(wholeField(2, 60), 21), n: input(wholeField(1, 9), 3) },
    { group: ({ n }) => n + 1, left: ({ P, n }) => P % (n + 1), even: ({ P }) => P % 2 === 0 },
  );
  return { $state, notebook };
}

test("derived values follow the link, and then the reader", async () => {
  const { notebook } = await lesson("?n=4");
  expect(["P", "n", "left", "even"].map((name) => notebook.value(name))).toEqual([21, 4, 1, false]);
  notebook.set("P", 30);
  expect(["P", "left", "even"].map((name) => notebook.value(name))).toEqual([30, 0, true]);
});

test("an input set back to its default leaves the link", async () => {
  const { $state, notebook } = await lesson("?P=30&n=4");
  notebook.set("P", 21);
  expect([...$state.get()]).toEqual([["n", "4"]]);
});

test.each([
  ["P", ["P"]],
  ["group", ["n"]],
  ["left", ["P", "n"]],
])("%s is traced to the inputs %j", async (name, inputs) => {
  const { notebook } = await lesson("");
  const seen: string[] = [];
  notebook.value(name, (input) => seen.push(input));
  expect(seen).toEqual(inputs);
});

test("a misspelt name is an error that names it", async () => {
  const { notebook } = await lesson("");
  expect(() => notebook.value("lefft")).toThrow('"lefft"');
});
