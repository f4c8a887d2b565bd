import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { FOR_TOOLS } from "./scripts/node-flags.js";
import { plainImports } from "./scripts/plain-imports.js";

const folder = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

/** These mock a module, change a global or write to a page's store, so each has a process of its own. */
const ISOLATED = [
  "tests/state/*.test.ts",
  "tests/{cli/serve,games/array-copies,lab/editor,lab/notebook,practice/backup}.test.ts",
];
/** Wide searches, and whatever needs a bundle. `npm run test:quick` leaves these out. */
const SLOW = [
  "tests/solver/{theorems,tables,input,limit-games,delete-games,ring-games,graph,sierpinski}.test.ts",
  "tests/{cli/command,games/example,games/definitions,games/array-copies,library/library,worksheet/keys,homework/section-numbers}.test.ts",
];

export default defineConfig(({ mode }) => {
  const leftOut = mode === "quick" ? SLOW : [];
  return {
    resolve: { alias: { "@": folder("src"), "@content": folder("content") } },
    esbuild: { jsx: "automatic" },
    test: {
      poolOptions: { threads: { isolate: false }, forks: { execArgv: FOR_TOOLS } },
      projects: [
        {
          extends: true,
          plugins: [plainImports()],
          // These share what they have loaded and compiled.
          test: {
            name: "shared",
            include: ["tests/**/*.test.{ts,tsx}"],
            exclude: [...ISOLATED, ...leftOut],
            pool: "threads",
            setupFiles: ["tests/share-worker.ts"],
          },
        },
        { extends: true, test: { name: "isolated", include: ISOLATED, exclude: leftOut } },
      ],
      setupFiles: ["tests/short-stacks.ts"],
      expect: { requireAssertions: true },
      // Vitest would leave one core idle, which on two is half the machine.
      maxWorkers: "100%",
      // Only a hang should reach this, even on a busy machine.
      testTimeout: 120_000,
      hookTimeout: 120_000,
    },
  };
});
