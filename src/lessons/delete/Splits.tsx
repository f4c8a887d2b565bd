import { range } from "d3-array";
import type { ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { Bundle } from "@/kit/boards/Bundle";
import { Verdict } from "@/kit/charts/Verdict";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Cluster, Stack } from "@/kit/layout/layout";
import styles from "./Splits.module.css";
import { VARIANT } from "./games";
import { useText } from "./text";

const SIZES = { least: 2, most: 13 };
const FIRST = 8;

/** A piece's sticks in twos, so that an odd one stands out. */
function Paired({ size }: { size: number }): ReactElement {
  return (
    <Cluster look="wash" nowrap>
      {range(size, 0, -2).map((left) => (
        <Bundle key={left} count={Math.min(2, left)} tied />
      ))}
    </Cluster>
  );
}

/** Every split of one heap, with the verdict on what it leaves. */
export function Splits(): ReactElement {
  const t = useText();
  const [size, setSize] = useField("size", wholeField(SIZES.least, SIZES.most), FIRST);
  useGoal(size !== FIRST);
  const start = { heaps: [size, 1] };
  const options = [...VARIANT.rules.moves(start)].map((move) => VARIANT.rules.apply(start, move));
  const wins = VARIANT.winningMoves(start).length;
  return (
    <Frame
      goal={t.rich("splits.goal")}
      controls={<Slider label={t("splits.size")} range={SIZES} value={size} onChange={setSize} />}
      status={t.rich(wins > 0 ? "splits.some" : "splits.none", { size, wins })}
    >
      <Stack as="ul" gap={1} className={styles.splits}>
        {options.map((option) => (
          <Cluster as="li" justify="start" nowrap key={option.heaps[0]}>
            <Verdict outcome={VARIANT.outcome(option)}>{option.heaps.join(", ")}</Verdict>
            {option.heaps.map((piece, index) => (
              <Paired key={index} size={piece} />
            ))}
          </Cluster>
        ))}
      </Stack>
    </Frame>
  );
}
