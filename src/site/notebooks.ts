import type { Notebook } from "@/state/notebook";

const NOTEBOOKS = import.meta.glob<Notebook>("../lessons/*/notebook.ts", {
  import: "notebook",
});

/** A lesson's notebook: the same code gives the prose its values at build time and in the browser. */
export function loadNotebook(slug: string): Promise<Notebook> {
  const load = NOTEBOOKS[`../lessons/${slug}/notebook.ts`];
  if (load === undefined) throw new Error(`Write src/lessons/${slug}/notebook.ts`);
  return load();
}
