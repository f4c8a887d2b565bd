/** The opposite pairs of a ring of six, each in the order in which its difference is taken. */
const PAIRS = ["ad", "eb", "cf"];

interface Opposites {
  readonly one: string;
  readonly other: string;
  readonly difference: number;
}

export function oppositesOf(heaps: readonly number[]): Opposites[] {
  const size = (name: string): number => heaps["abcdef".indexOf(name)] ?? 0;
  return PAIRS.map(([one = "", other = ""]) => ({
    one,
    other,
    difference: size(one) - size(other),
  }));
}
