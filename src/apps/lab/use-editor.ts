import { createContext, use, useCallback, useSyncExternalStore } from "react";
import { type Editor, type EditorState, createEditor } from "@/state/lab/editor";

export const EditorContext = createContext<Editor>(createEditor({ title: "", cells: [] }));

/** The editor as it stands, with what can be done to it. */
export function useEditor(): Editor & EditorState {
  const editor = use(EditorContext);
  const { $state } = editor;
  const get = (): EditorState => $state.get();
  const subscribe = useCallback((listener: () => void) => $state.listen(listener), [$state]);
  return { ...editor, ...useSyncExternalStore(subscribe, get, () => editor.initial) };
}
