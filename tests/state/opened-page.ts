import { vi } from "vitest";

/** The notebook's modules as a page has them, just after it opens at `search`. */
export async function openedAt(search: string) {
  vi.resetModules();
  vi.stubGlobal("location", { search });
  return {
    ...(await import("@/state/state")),
    ...(await import("@/state/notebook")),
    // These come afresh too, or their refusals would be of another class.
    ...(await import("@/solver/input/fields")),
    ...(await import("@/solver/refusal")),
  };
}
