import type { Plugin } from "vite";

/**
 * `d3-array` is one module, which every page loads with all that anyone uses of it. D3's other
 * packages get a copy, so that only a page with a plot pays for what they use.
 */
export function arraysForD3(): Plugin {
  return {
    name: "arrays-for-d3",
    enforce: "pre",
    apply: ({ build }, { command }) => command === "build" && !build?.ssr,
    async resolveId(name, importer) {
      if (name !== "d3-array" || !importer?.includes("/node_modules/d3-")) return undefined;
      const resolved = await this.resolve(name, importer);
      return resolved && `${resolved.id}?copy`;
    },
  };
}
