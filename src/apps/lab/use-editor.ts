import { useCallback, useEffect, useState } from "react";
import type { LabNotebook } from "@/state/lab/cells";
import { type Edit, type Editing, edit, notebookOf, startEditing } from "@/state/lab/editing";
import { type Kept, freshId, keep, keptNotebooks } from "@/state/lab/storage";
import { resetAddress } from "./address";

interface Open {
  /** Where on the shelf it is, or will be once it is changed. */
  readonly id: string;
  readonly editing: Editing;
  readonly changed: boolean;
}

/** The notebook that lies open, and the others on this device. */
export interface Editor extends Open {
  readonly shelf: readonly Kept[];
  /** Whether the last change could not be stored. */
  readonly unkept: boolean;
  readonly act: (action: Edit) => void;
  /** Without an `id` the notebook is a visitor: it gets a new place, and so overwrites nothing. */
  readonly open: (notebook: LabNotebook, id?: string) => void;
}

export function useEditor(first: LabNotebook): Editor {
  const [now, setNow] = useState<Open>({ id: "", editing: startEditing(first), changed: false });
  const [shelf, setShelf] = useState<readonly Kept[]>([]);
  const [unkept, setUnkept] = useState(false);
  const { id, changed, editing } = now;

  const act = useCallback((action: Edit) => {
    const fresh = freshId();
    setNow((before) => {
      const after = edit(before.editing, action);
      if (after === before.editing) return before;
      return { id: before.id || fresh, editing: after, changed: true };
    });
  }, []);
  const open = useCallback((notebook: LabNotebook, place = "") => {
    setNow((before) => ({
      id: place,
      editing: startEditing(notebook, before.editing.nextKey),
      changed: false,
    }));
  }, []);

  useEffect(() => {
    if (changed) {
      const kept = keep({ id, notebook: notebookOf(editing.draft), changed: Date.now() });
      setUnkept(!kept);
      if (kept) resetAddress();
    }
    setShelf(keptNotebooks());
  }, [id, changed, editing.draft]);

  // Another tab may be working on this same notebook.
  useEffect(() => {
    const follow = ({ key }: StorageEvent): void => {
      const all = keptNotebooks();
      setShelf(all);
      const same = all.find((kept) => kept.id === id && key?.endsWith(`:${id}`));
      if (same) open(same.notebook, id);
    };
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [id, open]);

  return { ...now, shelf, unkept: unkept && changed, act, open };
}
