import path from "node:path";
import { build } from "vite";
import { ROOT } from "./run.js";

/** Bundles `entry` and all that it imports into one ES module. Vite finds the games by folder. */
export async function bundle(entry, outfile, banner = "") {
  await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    resolve: { alias: { "@": path.join(ROOT, "src"), "@content": path.join(ROOT, "content") } },
    ssr: { noExternal: true },
    build: {
      ssr: entry,
      target: "es2022",
      outDir: path.dirname(outfile),
      emptyOutDir: false,
      rollupOptions: {
        output: { entryFileNames: path.basename(outfile), inlineDynamicImports: true, banner },
      },
    },
  });
}
