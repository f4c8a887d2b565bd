import type { Rows } from "@/solver/rows";
import type { Handful } from "@/solver/games/weighted/rules";
import { weightOf } from "@/solver/games/weighted/theorem";

export const KINDS = ["heavy", "light"] as const;
export type Kind = (typeof KINDS)[number];

export const EMPTY: Handful = { heavy: 0, light: 0 };

export function stonesIn({ heaps: [heavy = 0, light = 0] }: Rows): Handful {
  return { heavy, light };
}

export function weigh({ heavy, light }: Handful): number {
  return weightOf(heavy, light);
}
