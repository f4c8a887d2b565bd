import { expect, test, vi } from "vitest";

const KEY = "last-stick:progress";
const NONE = { read: [], solved: [], bets: {}, settled: [], tried: [], guesses: {} };

function storageWith(text?: string) {
  const items = new Map(text === undefined ? [] : [[KEY, text]]);
  return {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
    removeItem: (key: string) => void items.delete(key),
  };
}

/** The store as a newly opened tab has it. */
function newTab(localStorage: ReturnType<typeof storageWith>) {
  vi.resetModules();
  vi.stubGlobal("window", { localStorage });
  return import("@/state/progress");
}

test("progress is stored with its version, once, and is there on the next visit", async () => {
  const storage = storageWith();
  const { remember } = await newTab(storage);
  remember({ read: ["sticks"], bets: { a: "first", b: "first" } });
  remember({ read: ["sticks"], solved: ["sticks#singles"], bets: { a: "second" } });
  const progress = {
    ...NONE,
    read: ["sticks"],
    solved: ["sticks#singles"],
    bets: { a: "second", b: "first" },
  };
  expect(JSON.parse(storage.getItem(KEY)!)).toEqual({ version: 2, ...progress, lesson: "sticks" });
  expect((await newTab(storage)).$progress.get()).toEqual({ ...progress, lesson: "sticks" });
});

test("two tabs do not overwrite each other", async () => {
  const storage = storageWith();
  const [one, two] = [await newTab(storage), await newTab(storage)];
  one.remember({ read: ["sticks"], bets: { a: "first" } });
  two.remember({ read: ["one-row"], bets: { a: "second" } });
  one.remember({ solved: ["sticks#singles"] });
  expect((await newTab(storage)).$progress.get()).toEqual({
    ...NONE,
    lesson: "sticks",
    read: ["sticks", "one-row"],
    solved: ["sticks#singles"],
    bets: { a: "second" },
  });
});

test.each(["", "{", "null", "7", "[]", '{"read":["sticks"]}', '{"version":1,"read":"x","bets":3}'])(
  "a store that holds %j counts as empty",
  async (text) => expect((await newTab(storageWith(text))).$progress.get()).toEqual(NONE),
);

test("what is sound in a damaged record is kept", async () => {
  const damaged = { version: 1, read: ["sticks", 2], solved: null, bets: { a: "first", b: {} } };
  const { $progress } = await newTab(storageWith(JSON.stringify(damaged)));
  expect($progress.get()).toEqual({
    ...NONE,
    lesson: "sticks",
    read: ["sticks"],
    bets: { a: "first" },
  });
});

test("a later release's record is neither read nor overwritten", async () => {
  const later = '{"version":3,"read":["misere"]}';
  const storage = storageWith(later);
  const { $progress, remember } = await newTab(storage);
  remember({ read: ["sticks"] });
  expect($progress.get().read).toEqual(["sticks"]);
  expect(storage.getItem(KEY)).toBe(later);
});

test("with storage blocked, progress lasts as long as the page", async () => {
  const blocked = (): never => {
    throw new Error("Blocked");
  };
  const tab = await newTab({ getItem: blocked, setItem: blocked, removeItem: blocked });
  tab.remember({ read: ["sticks"] });
  tab.remember({ read: ["one-row"] });
  expect(tab.$progress.get().read).toEqual(["sticks", "one-row"]);
  tab.eraseProgress();
  expect(tab.$progress.get()).toEqual(NONE);
});

test("erasing leaves nothing on the device", async () => {
  const storage = storageWith('{"version":1,"read":["sticks"]}');
  const { $progress, eraseProgress } = await newTab(storage);
  eraseProgress();
  expect($progress.get()).toEqual(NONE);
  expect(storage.getItem(KEY)).toBeNull();
});

test("what one tab has erased, another does not bring back", async () => {
  const storage = storageWith('{"version":1,"read":["sticks"]}');
  const [one, two] = [await newTab(storage), await newTab(storage)];
  one.eraseProgress();
  two.remember({ read: ["one-row"] });
  expect((await newTab(storage)).$progress.get().read).toEqual(["one-row"]);
});

test("an erasure is undone whole, beside what another tab did before it and since", async () => {
  const storage = storageWith('{"version":1,"read":["sticks"],"bets":{"a":"first","b":"first"}}');
  const [one, two] = [await newTab(storage), await newTab(storage)];
  two.remember({ solved: ["sticks#singles"] });
  one.eraseProgress();
  one.eraseProgress();
  two.remember({ read: ["one-row"], bets: { a: "second" } });
  expect(one.restoreProgress()).toBe(true);
  expect(one.canRestoreProgress()).toBe(false);
  expect(one.storedProgress()).toEqual({
    ...NONE,
    lesson: "one-row",
    read: ["sticks", "one-row"],
    solved: ["sticks#singles"],
    bets: { a: "second", b: "first" },
  });
});

test("an undo that storage refuses can be tried again", async () => {
  const storage = storageWith('{"version":1,"read":["sticks"]}');
  const tab = await newTab(storage);
  tab.eraseProgress();
  vi.spyOn(storage, "setItem").mockImplementationOnce(() => {
    throw new Error("Full");
  });
  expect([tab.restoreProgress(), tab.restoreProgress()]).toEqual([false, true]);
  expect(tab.storedProgress().read).toEqual(["sticks"]);
});

test("a record of version 1 is carried whole into version 2", async () => {
  const old = { read: ["sticks"], solved: ["one-row#match"], bets: { "bet-loses": "second" } };
  const storage = storageWith(JSON.stringify({ version: 1, ...old }));
  (await newTab(storage)).remember({ tried: ["one-row#six"], lesson: "one-row" });
  const now = { ...NONE, ...old, version: 2, tried: ["one-row#six"], lesson: "one-row" };
  expect(JSON.parse(storage.getItem(KEY)!)).toEqual(now);
});
