import type { Spots, Step } from "@/solver/side-by-side";
import { FILES, KINDS } from "./games";
import type { useText } from "./text";

/** A move as a `button` offers it, or as a `player` made it. */
export function stepInWords(
  t: ReturnType<typeof useText>,
  form: "button" | "made",
  { spots }: Spots,
  { part, to }: Step,
  player = "",
): string {
  const kind = KINDS[part] ?? "strip";
  const take = (spots[part] ?? 0) - to;
  const way = take === 1 ? "left" : take === FILES ? "down" : "diagonal";
  return t(`${form}.${kind === "king" ? way : kind}`, { player, to, take });
}
