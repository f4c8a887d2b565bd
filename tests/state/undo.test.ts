import { expect, test } from "vitest";
import { openedAt } from "./opened-page";

/** Two figures, each with a game that began from the input P. */
async function twoGames() {
  const page = await openedAt("?P=9&a.moves=1-1&b.moves=1-2");
  for (const figure of ["a", "b"]) {
    page.declare({ figure, key: "P", role: "input", text: "" });
    page.declare({ figure, key: `${figure}.moves`, role: "play", text: "" });
    page.declare({ figure, key: `${figure}.opponent`, role: "setting", text: "" });
  }
  return {
    ...page,
    ...(await import("@/state/undo")),
    now: () => Object.fromEntries(page.$state.get()),
    /** Changes that are a moment apart belong to different presses. */
    press: (act: () => void) => Promise.resolve(act()),
  };
}

test("one Undo brings back every game that a shared number ended, but no setting", async () => {
  const { change, restore, discardOf, now, press } = await twoGames();
  await press(() => change({ P: "10" }));
  await press(() => change({ P: "11" }));
  await press(() => change({ "a.opponent": "friend" }));
  await press(() => restore("a"));
  expect(now()).toEqual({ P: "9", "a.moves": "1-1", "b.moves": "1-2", "a.opponent": "friend" });
  expect([discardOf("a"), discardOf("b")]).toEqual(["none", "none"]);
});

test("a game that another figure's Undo ends can be brought back in turn", async () => {
  const { change, restore, now, press } = await twoGames();
  await press(() => change({ P: "10" }));
  await press(() => change({ "b.moves": "1-3" }));
  await press(() => restore("a"));
  expect(now()).toEqual({ P: "9", "a.moves": "1-1" });
  await press(() => restore("b"));
  expect(now()).toEqual({ P: "10", "b.moves": "1-3" });
});

test("the changes of one press are one step", async () => {
  const { change, undoably, restore, discardOf, now, press } = await twoGames();
  await press(() => {
    undoably("a", () => change({ "a.moves": undefined }));
    undoably("a", () => change({ "a.opponent": "random" }));
  });
  await press(() => restore("a"));
  expect(now()).toEqual({ P: "9", "a.moves": "1-1", "b.moves": "1-2" });
  expect(discardOf("a")).toBe("none");
});

test("a value that is refused is not kept for Undo", async () => {
  const { reject, Refusal, discardOf } = await twoGames();
  reject("P", new Refusal("missing"));
  expect(discardOf("a")).toBe("none");
});
