import { sum } from "d3-array";
import type { ReactElement, ReactNode } from "react";
import { listField, wholeField } from "@/solver/input/fields";
import { between } from "@/solver/random";
import { FIBONACCI } from "@/solver/games/fibonacci/zeckendorf";
import { Picks } from "@/kit/controls/Choices";
import { ExerciseFrame } from "@/match/exercises/ExerciseFrame";
import { pageRandom } from "@/kit/frame/page-random";
import { useField } from "@/kit/frame/use-field";
import { Box } from "@/kit/layout/Box";
import { Stack } from "@/kit/layout/layout";
import styles from "./Split.module.css";
import { blocksOf, sumOf } from "./positions";
import { useText } from "./text";

const SIZES = FIBONACCI.slice(2, 12).reverse();
const HEAPS = { least: 35, most: 143 };
const HEAP = wholeField(HEAPS.least, HEAPS.most);
const PLACES = listField(wholeField(0, SIZES.length - 1), SIZES.length);

/** Cut a large heap into its blocks. */
export function Split(): ReactElement {
  const t = useText();
  const [heap, setHeap] = useField("heap", HEAP, 100, "setup");
  const [listed, setPlaces] = useField("places", PLACES, []);
  const places = [...new Set(listed)];
  const chosen = SIZES.filter((_, place) => places.includes(place));
  const total = sum(chosen);
  const clash = SIZES.findIndex((_, place) => places.includes(place) && places.includes(place + 1));
  const solved = total === heap && clash < 0;
  const blocks = blocksOf(heap);
  const [largest = 0] = blocks;

  let status: ReactNode = t(total > heap ? "split.over" : "split.short", {
    total,
    gap: Math.abs(heap - total),
  });
  if (solved) {
    status = t.rich(blocks.length > 1 ? "split.right" : "split.single", {
      heap,
      sum: sumOf(heap),
      block: blocks.at(-1) ?? 0,
    });
  } else if (clash >= 0) {
    const [one = 0, other = 0] = SIZES.slice(clash);
    status = t("split.neighbours", { one, other, both: one + other });
  }

  const fresh = (): void => {
    const other = between(pageRandom, HEAPS.least, HEAPS.most - 1);
    setHeap(other < heap ? other : other + 1);
  };
  const toggle = (size: number): void => {
    const place = SIZES.indexOf(size);
    setPlaces(places.includes(place) ? places.filter((at) => at !== place) : [...places, place]);
  };

  return (
    <ExerciseFrame
      task={t("split.task", { heap })}
      goal={t("split.goal")}
      status={status}
      solved={solved}
      question={String(heap)}
      onFresh={fresh}
      hints={[
        t("split.hint"),
        t("split.largest", { largest, rest: heap - largest }),
        t("split.answer", { sum: sumOf(heap) }),
      ]}
    >
      <Stack gap={4} width="38rem">
        <Stack gap={1} vars={{ whole: Math.max(heap, total) }} aria-hidden="true">
          <Box as="b" className={styles.heap} vars={{ size: heap }}>
            {heap}
          </Box>
          <div className={styles.blocks}>
            {SIZES.map((size) => (
              <Box key={size} vars={{ size: chosen.includes(size) ? size : 0 }} />
            ))}
          </div>
        </Stack>
        <Picks
          label={t("split.sizes")}
          options={SIZES}
          columns={[10, 5]}
          pressed={(size) => chosen.includes(size)}
          onPick={toggle}
        />
      </Stack>
    </ExerciseFrame>
  );
}
