import type { ViteUserConfig } from "astro";

type Plugin = Extract<NonNullable<ViteUserConfig["plugins"]>[number], { name: string }>;

interface ModuleGraph {
  getModuleIds(): Iterable<string>;
  getModuleInfo(id: string): { readonly importedIds: readonly string[] } | null;
}

/**
 * The two shared files, and the modules whose imports fill them. What the first lesson needs is
 * what nearly every page needs, and on a slow line forty small files cost seconds more than two.
 */
const SHARED: readonly (readonly [name: string, root: RegExp])[] = [
  ["page", /\/src\/site\/scripts\/(page|lesson)\.ts$/],
  ["kit", /\/src\/lessons\/sticks\/[^/]+\.tsx?$/],
];

function chunksOf(graph: ModuleGraph): Map<string, string> {
  const chunks = new Map<string, string>();
  for (const [name, root] of SHARED) {
    const reached = new Set([...graph.getModuleIds()].filter((id) => root.test(id)));
    for (const id of reached) {
      for (const imported of graph.getModuleInfo(id)?.importedIds ?? []) reached.add(imported);
      if (!root.test(id) && !chunks.has(id)) chunks.set(id, name);
    }
  }
  return chunks;
}

/** A Vite plugin that gathers the shared scripts and styles. */
export function sharedChunks(): Plugin {
  let forServer = false;
  return {
    name: "shared-chunks",
    config({ build }) {
      forServer = Boolean(build?.ssr);
      let chunks: Map<string, string> | undefined;
      const manualChunks = (id: string, graph: ModuleGraph): string | undefined => {
        const chunk = (chunks ??= chunksOf(graph)).get(id);
        // The server's build matters to a reader only for the styles that it writes.
        return forServer && !id.endsWith(".css") ? undefined : chunk;
      };
      return { build: { rollupOptions: { output: { manualChunks } } } };
    },
    generateBundle: {
      order: "pre",
      // Every page with a figure already links the server's copy of these styles.
      handler(_, bundle) {
        if (forServer) return;
        for (const chunk of Object.values(bundle)) {
          if (chunk.type !== "chunk" || chunk.name !== "kit") continue;
          chunk.viteMetadata?.importedCss.forEach((file) => Reflect.deleteProperty(bundle, file));
          chunk.viteMetadata?.importedCss.clear();
        }
      },
    },
  };
}
