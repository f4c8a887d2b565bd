import { readdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { close, createIndex } from "pagefind";

/** Indexes what is marked `data-pagefind-body`, a language at a time, into `pagefind/`. */
export async function writeSearchIndex(folder: string): Promise<void> {
  try {
    const { index, errors } = await createIndex({
      excludeSelectors: ["[data-frame]", ".formula", "button"],
    });
    errors.push(...((await index?.addDirectory({ path: folder }))?.errors ?? []));
    const outputPath = path.join(folder, "pagefind");
    errors.push(...((await index?.writeFiles({ outputPath }))?.errors ?? []));
    if (errors.length > 0) throw new Error(`The search index failed: ${errors.join("; ")}`);
    // With this list, search can tell a part that did not arrive from a word that is not there.
    const parts = await readdir(path.join(outputPath, "index"));
    await writeFile(path.join(outputPath, "parts.json"), JSON.stringify(parts.sort()));
  } finally {
    await close();
  }
}
