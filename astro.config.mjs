import { fileURLToPath } from "node:url";
import mdx from "@astrojs/mdx";
import react from "@astrojs/react";
import { defineConfig } from "astro/config";
import remarkMath from "remark-math";
import { TARGETS } from "./scripts/browsers/oldest.js";
import { watchStrings } from "./scripts/string-types.js";
import { arraysForD3 } from "./src/build/arrays-for-d3";
import { chunksByUse } from "./src/build/chunks";
import { finishSite } from "./src/build/finish";
import { minifyInlineScripts } from "./src/build/inline-scripts";
import { leanReact } from "./src/build/lean-react";
import { minifyChunks } from "./src/build/minify";
import { partialBuild } from "./src/build/partial";
import { remarkHeadingIds } from "./src/site/markdown/heading-ids";
import { remarkMathTags } from "./src/site/markdown/math-tags";
import { remarkPositions } from "./src/site/markdown/positions";
import { remarkSteps } from "./src/site/markdown/steps";

const folder = (name) => fileURLToPath(new URL(name, import.meta.url));

export default defineConfig({
  site: process.env.SITE_URL || undefined,
  base: `/${process.env.BASE_PATH ?? ""}/`.replace(/\/+/g, "/"),
  trailingSlash: "always",
  devToolbar: { enabled: false },
  integrations: [mdx(), react(), finishSite()],
  markdown: {
    syntaxHighlight: false,
    remarkPlugins: [remarkMath, remarkMathTags, remarkHeadingIds, remarkPositions, remarkSteps],
  },
  vite: {
    plugins: [
      partialBuild(),
      leanReact(),
      arraysForD3(),
      minifyInlineScripts(),
      chunksByUse(),
      minifyChunks(),
      watchStrings(),
    ],
    build: {
      target: TARGETS,
      // Only small styles. An inlined font would be a data: URL, which the security policy forbids.
      assetsInlineLimit: (file, { length }) => file.endsWith(".css") && length < 4096,
      reportCompressedSize: false,
    },
    // So that a worker can load one ruleset at a time.
    worker: { format: "es", plugins: () => [minifyChunks()] },
    resolve: { alias: { "@": folder("src"), "@content": folder("content") } },
  },
});
