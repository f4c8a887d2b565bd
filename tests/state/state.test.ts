import { describe, expect, test, vi } from "vitest";
import { openedAt } from "./opened-page";

/** Figure `a` reads the input P; figure `b` does not. Each has a game in progress. */
async function twoFigures() {
  const page = await openedAt("?a.moves=1-1&b.moves=1-2&a.opponent=friend");
  const uses = [
    ["a", "P", "input"],
    ["a", "a.first", "setup"],
    ["a", "a.opponent", "setting"],
    ["a", "a.moves", "play"],
    ["b", "b.moves", "play"],
  ] as const;
  const retractions = uses.map(([figure, key, role]) =>
    page.declare({ figure, key, role, text: "" }),
  );
  return { ...page, retractions, now: () => Object.fromEntries(page.$state.get()) };
}

describe("a change", () => {
  test.each(["P", "a.first"])("of %s ends only the game that began from it", async (key) => {
    const { change, now } = await twoFigures();
    change({ [key]: "5" });
    expect(now()).toEqual({ [key]: "5", "a.opponent": "friend", "b.moves": "1-2" });
  });

  test("of a setting leaves the game going", async () => {
    const { change, now } = await twoFigures();
    change({ "a.opponent": undefined });
    expect(now()).toEqual({ "a.moves": "1-1", "b.moves": "1-2" });
  });

  test("may bring a game along with its position, in one step", async () => {
    const { $state, change, now } = await twoFigures();
    const heard = vi.fn();
    $state.listen(heard);
    change({ P: "5", "a.moves": "1-3" });
    expect(now()).toMatchObject({ P: "5", "a.moves": "1-3" });
    expect(heard).toHaveBeenCalledOnce();
  });

  test("to the value in force is no change", async () => {
    const { $state, change } = await twoFigures();
    const before = $state.get();
    change({ P: undefined, "a.opponent": "friend" });
    expect($state.get()).toBe(before);
  });

  test("does not reach a figure that has gone", async () => {
    const { change, now, retractions, usesOf } = await twoFigures();
    for (const retract of retractions) retract();
    change({ P: "5" });
    expect(usesOf("a")).toEqual([]);
    expect(now()).toMatchObject({ "a.moves": "1-1" });
  });
});

test("a restart drops one figure's game and keeps its settings", async () => {
  const { restart, now } = await twoFigures();
  restart("a");
  expect(now()).toEqual({ "a.opponent": "friend", "b.moves": "1-2" });
});

test("a value at its default is not stored", async () => {
  const { stored, heapsField, inNumbers } = await openedAt("");
  expect(stored(heapsField(inNumbers), [1, 3], [1, 3])).toBeUndefined();
  expect(stored(heapsField(inNumbers), [3, 1], [1, 3])).toBe("3,1");
});

test("the value in force is the link's, unless that is absent or bad", async () => {
  const { current, wholeField } = await openedAt("?good=7&large=99&empty=");
  const values = ["good", "large", "empty", "absent"].map((key) =>
    current(key, wholeField(1, 9), 3),
  );
  expect(values).toEqual([7, 3, 3, 3]);
});

test("a rejected value is dropped, and reported only if it came in the link", async () => {
  const { $rejected, $state, Refusal, change, reject } = await openedAt("?P=x&n=2");
  const refusal = new Refusal("notANumber");
  change({ n: "y" });
  reject("P", refusal);
  reject("n", refusal);
  expect([...$state.get()]).toEqual([]);
  expect([...$rejected.get()]).toEqual([["P", refusal]]);
});
