import { type Cut, type OctalRows, piecesOf } from "@/solver/games/octal/rules";
import type { useText } from "./text";

/** "2 from a row of 6, leaving 1 and 3". A row goes by its size, since a split renumbers the rows. */
export function cutInWords(t: ReturnType<typeof useText>, { heaps }: OctalRows, cut: Cut): string {
  const size = heaps[cut.row] ?? 0;
  const [small, large] = piecesOf(size, cut);
  const values = { take: cut.take, size, small: small ?? 0, large: large ?? 0 };
  return t(large ? "cut.two" : small ? "cut.one" : "cut.none", values);
}
