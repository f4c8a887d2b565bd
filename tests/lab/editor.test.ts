import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { notebookInAddress } from "@/apps/lab/address";
import { type LabNotebook, MOST } from "@/state/lab/cells";
import { type Editor, createEditor } from "@/state/lab/editor";
import { savedNotebooks } from "@/state/lab/storage";
import { $state } from "@/state/state";
import { attempt } from "@/solver/refusal";

const STARTER: LabNotebook = { title: "Starter", cells: [{ kind: "note", text: "a" }] };
const OTHER: LabNotebook = { title: "Other", cells: [] };

let full = false;
beforeEach(() => {
  full = false;
  const stored: Record<string, string> = {};
  const methods = {
    setItem(key: string, json: string) {
      if (full) throw new DOMException("Full", "QuotaExceededError");
      stored[key] = json;
    },
    removeItem: (key: string) => Reflect.deleteProperty(stored, key),
  };
  vi.stubGlobal("localStorage", Object.setPrototypeOf(stored, methods));
  let now = 0;
  vi.spyOn(Date, "now").mockImplementation(() => ++now);
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

const rename = (editor: Editor, title: string) => editor.act({ type: "title", title });
const shown = (editor: Editor) => editor.$state.get().editing.draft.title;
const saved = () => savedNotebooks().map(({ notebook }) => notebook.title);

function named(title: string): Editor {
  const editor = createEditor(STARTER);
  rename(editor, title);
  return editor;
}

function openLatest(editor: Editor): Editor {
  editor.refresh();
  const [{ notebook, id }] = editor.$state.get().notebooks;
  editor.open(notebook, id);
  return editor;
}

test("a change is stored at once, and can be undone after a look at another notebook", () => {
  const editor = named("Mine");
  expect(saved()).toEqual(["Mine"]);
  editor.open(STARTER);
  expect(shown(editor)).toBe("Starter");
  openLatest(editor).act({ type: "undo" });
  expect(saved()).toEqual(["Starter"]);
});

test("what the device refuses stays in the list, and is stored once there is room", () => {
  full = true;
  const editor = named("Mine");
  editor.open(OTHER);
  expect(editor.$state.get().unsaved).toHaveLength(1);
  expect(shown(openLatest(editor))).toBe("Mine");
  full = false;
  editor.refresh();
  expect(editor.$state.get().unsaved).toEqual([]);
  expect(saved()).toEqual(["Mine"]);
});

test("another tab's change is followed, and can be undone", () => {
  const editor = named("Mine");
  const { slots } = editor.$state.get().editing.draft;
  rename(openLatest(createEditor(STARTER)), "Theirs");
  editor.refresh();
  expect(editor.$state.get().editing.draft).toEqual({ title: "Theirs", slots });
  editor.act({ type: "undo" });
  expect(saved()).toEqual(["Mine"]);
});

test("unsaved work and another tab's later change do not overwrite each other", () => {
  const editor = named("Mine");
  full = true;
  rename(editor, "Unsaved");
  full = false;
  rename(openLatest(createEditor(STARTER)), "Theirs");
  editor.refresh();
  expect([shown(editor), ...saved()]).toEqual(["Unsaved", "Theirs"]);
});

test("a deleted notebook can be brought back after other work", () => {
  const editor = named("Mine");
  editor.remove();
  rename(editor, "Next");
  expect(saved()).toEqual(["Next"]);
  editor.restore(editor.$state.get().deleted[0]);
  expect(saved()).toEqual(["Mine", "Next"]);
  expect(editor.$state.get().deleted).toEqual([]);
});

test("an edit is refused if the notebook would grow too large to open", () => {
  const long = "1".repeat(MOST.field);
  const fields = Object.fromEntries(Array.from({ length: 60 }, (_, name) => [name, long]));
  const editor = createEditor({
    title: "",
    cells: [{ kind: "game", game: "", fields, play: "normal" }],
  });
  editor.act({ type: "copy", key: 0 });
  expect(editor.$state.get().refusal?.code).toBe("notebookTooLarge");
  expect(editor.$state.get().editing.draft.slots).toHaveLength(1);
});

test("a field of a link is whole, or the link is refused", () => {
  vi.stubGlobal("location", { hash: "" });
  const data = { games: { subtraction: { heaps: "9" } }, starters: {}, answers: {} };
  const upTo = (length: number) => Array.from({ length }, (_, index) => index + 1);
  const open = (set: number[]) => {
    $state.set(new Map(Object.entries({ game: "subtraction", set: set.join(",") })));
    return attempt(() => notebookInAddress(data, String)?.cells[0]);
  };
  expect(open(upTo(400))).toMatchObject({ fields: { set: upTo(400).join(", ") } });
  expect(open(upTo(2000))).toMatchObject({ fields: { set: upTo(2000).join(",") } });
  expect(open(upTo(3000))).toMatchObject({ code: "fieldTooLong", details: { name: "set" } });
});
