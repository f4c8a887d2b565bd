/** Runs before each test file that shares its modules with others, so that none affects the next. */
import fc from "fast-check";
import { afterAll, vi } from "vitest";

fc.resetConfigureGlobal();

// A lazy import that outlasted its file would never finish, and nor would any later one of that module.
afterAll(() => vi.dynamicImportSettled());
