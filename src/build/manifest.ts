/** What each built script loads, from the bundler's own records. Vite's manifest has no workers. */
import { readFileSync } from "node:fs";
import path from "node:path";
import type { Plugin, Rollup } from "vite";
import { isSheet } from "./sheets";

/** Where the build keeps it, within the site. No page reads it. */
export const MANIFEST = "_astro/manifest.json";

export interface Script {
  readonly imports: readonly string[];
  /** `subject`, such as `games/cash`, is the game or lesson for whose sake alone it is loaded. */
  readonly lazy: readonly { readonly file: string; readonly subject?: string }[];
  /** Its workers, pictures and plain stylesheets. */
  readonly assets: readonly string[];
  /** The sources of its CSS modules, from the project's root. */
  readonly sheets: readonly string[];
}

/** By each script's path within the site. */
export type Manifest = Record<string, Script>;

function folderOf(id: string): string | undefined {
  return /.*\/src\/(?:solver\/)?((?:games|lessons)\/[^/]+)\//.exec(id)?.[1];
}

/**
 * Shared code finds games and lessons by their folders, and loads only the one that it is asked for.
 * It may do so through a declaration in that folder. Any other lazy import is always needed.
 */
function subjectOf(lazy: string, { id, importers }: Rollup.ModuleInfo): string | undefined {
  const declares = folderOf(id) === folderOf(lazy) && importers.some((by) => !folderOf(by));
  return folderOf(id) === undefined || declares ? folderOf(lazy) : undefined;
}

/** Makes Vite plugins that fill `manifest`: one for the pages' bundle, and one for each worker's. */
export function manifestRecorder(manifest: Manifest): (bundle: "pages" | "worker") => Plugin {
  const workers = new Set<string>();
  return (kind) => {
    let config = { root: "", forServer: false };
    return {
      name: "record-manifest",
      apply: "build",
      configResolved({ root, build }) {
        config = { root, forServer: kind === "pages" && Boolean(build.ssr) };
      },
      generateBundle: {
        order: "post",
        handler(_, bundle) {
          if (config.forServer) return;
          const chunks = Object.values(bundle).filter((output) => output.type === "chunk");
          const homes = new Map([
            ...chunks.flatMap(({ moduleIds, fileName }) =>
              moduleIds.map((id) => [id, fileName] as const),
            ),
            ...chunks.map(({ facadeModuleId, fileName }) => [facadeModuleId, fileName] as const),
          ]);
          for (const { fileName, moduleIds, imports, code, isEntry, viteMetadata } of chunks) {
            const modules = moduleIds.flatMap((id) => this.getModuleInfo(id) ?? []);
            manifest[fileName] = {
              imports,
              lazy: modules.flatMap((module) =>
                module.dynamicallyImportedIds.flatMap((id) => {
                  const file = homes.get(id);
                  return file ? [{ file, subject: subjectOf(id, module) }] : [];
                }),
              ),
              assets: [
                ...[...workers].filter((worker) => code.includes(path.posix.basename(worker))),
                ...(viteMetadata?.importedAssets ?? []),
                ...(viteMetadata?.importedCss ?? []),
              ],
              sheets: moduleIds.filter(isSheet).map((id) => path.posix.relative(config.root, id)),
            };
            if (kind === "worker" && isEntry) workers.add(fileName);
          }
        },
      },
    };
  };
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(path.join(folder, MANIFEST), "utf8")) as Manifest;
}

/** These scripts, and all that must arrive before they can run. */
export function withImports(scripts: readonly string[], manifest: Manifest): string[] {
  const needed = new Set(scripts);
  for (const file of needed) manifest[file]?.imports.forEach((other) => needed.add(other));
  return [...needed];
}

/** Every file that these scripts may come to load, on pages that show only these subjects. */
export function withAllTheyLoad(
  scripts: readonly string[],
  subjects: ReadonlySet<string>,
  manifest: Manifest,
): string[] {
  const needed = new Set(scripts);
  for (const file of needed) {
    const { imports = [], assets = [], lazy = [] } = manifest[file] ?? {};
    for (const other of [...imports, ...assets]) needed.add(other);
    for (const { file: other, subject } of lazy) {
      if (subject === undefined || subjects.has(subject)) needed.add(other);
    }
  }
  return [...needed];
}
