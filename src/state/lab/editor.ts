import { type ReadableAtom, atom } from "nanostores";
import type { Refusal } from "@/solver/refusal";
import { type LabNotebook, MOST } from "./cells";
import { type Draft, type Edit, type Editing, edit, notebookOf, startEditing } from "./editing";
import { writeFile } from "./file";
import { sameNotebook, tooLarge } from "./format";
import {
  type NotebookEntry,
  deleteNotebook,
  freshId,
  saveNotebook,
  savedNotebooks,
} from "./storage";

export interface EditorState {
  /** Empty for a starter, a link or a file, until its first change makes it the reader's own. */
  readonly id: string;
  readonly editing: Editing;
  /** All the reader's notebooks, saved or not, the latest first. */
  readonly notebooks: readonly NotebookEntry[];
  /** Those whose last change the device would not store. */
  readonly unsaved: readonly NotebookEntry[];
  /** Those that can still be brought back. */
  readonly deleted: readonly NotebookEntry[];
  /** Why the last edit was not made. */
  readonly refusal?: Refusal | undefined;
}

/** The open notebook and the reader's others. A change is stored before the call returns. */
export interface Editor {
  readonly $state: ReadableAtom<EditorState>;
  /** The state that the static HTML shows. */
  readonly initial: EditorState;
  readonly act: (action: Edit) => void;
  /** Without an `id` the notebook gets a new one when it is changed, and so overwrites nothing. */
  readonly open: (notebook: LabNotebook, id?: string) => void;
  /** Deletes the open notebook, and opens the first. */
  readonly remove: () => void;
  readonly restore: (entry: NotebookEntry) => void;
  /** Gives up the chance to restore it. */
  readonly forget: (entry: NotebookEntry) => void;
  /** Reads the device again, as another tab may have changed it. */
  readonly refresh: () => void;
  /** Takes up what an earlier page in this tab left. */
  readonly resume: (unsaved: readonly NotebookEntry[], open?: { id: string; draft: Draft }) => void;
}

const without = (entries: readonly NotebookEntry[], id: string): NotebookEntry[] =>
  entries.filter((entry) => entry.id !== id);

const bytesOf = ({ draft }: Editing): number => new Blob([writeFile(notebookOf(draft))]).size;

/** Stores what waits to be stored, and takes in what other tabs have stored. */
function synchronised(state: EditorState): EditorState {
  // Saving late must not overwrite what another tab has done since.
  const overtaken = ({ id, changed }: NotebookEntry): boolean =>
    savedNotebooks().some((saved) => saved.id === id && saved.changed > changed);
  const unsaved = state.unsaved.filter((entry) => overtaken(entry) || !saveNotebook(entry));
  const notebooks = [
    ...unsaved,
    ...savedNotebooks().filter((saved) => !unsaved.some(({ id }) => id === saved.id)),
  ].sort((a, b) => b.changed - a.changed);
  const latest = notebooks.find(({ id }) => id === state.id)?.notebook;
  const stale = latest && !sameNotebook(latest, notebookOf(state.editing.draft));
  const editing = stale
    ? edit(state.editing, { type: "replace", notebook: latest })
    : state.editing;
  return { ...state, editing, notebooks, unsaved };
}

export function createEditor(first: LabNotebook): Editor {
  const $state = atom<EditorState>({
    id: "",
    editing: startEditing(first),
    notebooks: [],
    unsaved: [],
    deleted: [],
  });
  /** Each notebook keeps its undo and its cells' keys while another is open. */
  const histories = new Map<string | LabNotebook, Editing>();
  let source = first;

  const update = (change: Partial<EditorState>): void =>
    $state.set(synchronised({ ...$state.get(), refusal: undefined, ...change }));

  function opening(notebook: LabNotebook, id = ""): Pick<EditorState, "id" | "editing"> {
    const { id: closing, editing } = $state.get();
    histories.set(closing || source, editing);
    source = notebook;
    const { nextKey } = editing;
    const history = histories.get(id || notebook);
    return { id, editing: history ? { ...history, nextKey } : startEditing(notebook, nextKey) };
  }

  function saving(id: string, notebook: LabNotebook): Pick<EditorState, "unsaved" | "deleted"> {
    const { unsaved, deleted } = $state.get();
    return {
      unsaved: [...without(unsaved, id), { id, notebook, changed: Date.now() }],
      deleted: without(deleted, id),
    };
  }

  return {
    $state,
    initial: $state.get(),
    act(action) {
      const before = $state.get();
      const editing = edit(before.editing, action);
      if (editing === before.editing) return;
      // What is written must open again.
      if (bytesOf(editing) > Math.max(MOST.bytes, bytesOf(before.editing))) {
        update({ refusal: tooLarge() });
        return;
      }
      const id = before.id || freshId();
      update({ id, editing, ...saving(id, notebookOf(editing.draft)) });
    },
    open: (notebook, id) => update(opening(notebook, id)),
    remove() {
      const { id, notebooks, unsaved, deleted } = $state.get();
      deleteNotebook(id);
      update({
        ...opening(first),
        unsaved: without(unsaved, id),
        deleted: [...deleted, ...notebooks.filter((entry) => entry.id === id)],
      });
    },
    restore: ({ id, notebook }) => update({ ...opening(notebook, id), ...saving(id, notebook) }),
    forget: ({ id }) => update({ deleted: without($state.get().deleted, id) }),
    refresh: () => update({}),
    resume(unsaved, open) {
      update({ unsaved });
      if (open === undefined) return;
      const { id, draft } = open;
      const keys = [$state.get().editing.nextKey, ...draft.slots.map(({ key }) => key + 1)];
      source = notebookOf(draft);
      update({ id, editing: { draft, past: [], future: [], nextKey: Math.max(...keys) } });
    },
  };
}
