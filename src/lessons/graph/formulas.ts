import type { Clause } from "@/solver/games/graph/theorem";
import { letterOf } from "@/games/graph/letters";

/** A clause as a formula: in letters, or with the `values` of its parts put in. */
export function formulaOf({ kind, parts }: Clause, values?: readonly number[]): string {
  const terms =
    values?.map(String) ??
    parts.map((part) => {
      const letters = part.map(letterOf);
      if (kind === "triangle" && part.length === 3) return `T(${letters.join(",")})`;
      return parts.length > 2 && part.length > 1 ? `(${letters.join("+")})` : letters.join("+");
    });
  if (kind === "zero") return `${terms.join(values ? "×" : "")} = 0`;
  return terms.length === 2 ? terms.join(" = ") : `${terms.join("⊕")} = 0`;
}
