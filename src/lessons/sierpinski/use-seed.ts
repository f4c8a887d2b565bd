import { wholeField } from "@/solver/input/fields";
import { between } from "@/solver/random";
import { pageRandom } from "@/kit/frame/page-random";
import { useField } from "@/kit/frame/use-field";

const MOST_SEED = 999_999;

/** The seed of a figure's luck, which a link carries, and a way to draw another. */
export function useSeed(initial: number): [seed: number, reseed: () => void] {
  const [seed, setSeed] = useField("seed", wholeField(0, MOST_SEED), initial, "setup");
  return [seed, () => setSeed(between(pageRandom, 0, MOST_SEED))];
}
