import { Fragment, type ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { losingDiagonals, weightOf, weightedOutcome } from "@/solver/games/weighted/theorem";
import { Frame } from "@/kit/frame/Frame";
import { LongStatus } from "@/kit/frame/LongStatus";
import { useFields } from "@/kit/frame/use-field";
import { Beside } from "@/kit/layout/layout";
import { Grid } from "@/kit/plot/Grid";
import { type CellMark, Cells, Squares } from "@/kit/plot/cells";
import { Label } from "@/kit/plot/layers";
import { Line } from "@/kit/plot/marks";
import type { Point } from "@/kit/plot/scales";
import { useText as useStonesText } from "@/games/weighted/text";
import { handfulInWords } from "@/games/weighted/words";
import { PileCard } from "./PileCard";
import styles from "./StonesMap.module.css";
import { STONES, pileOf } from "./games";
import { useText } from "./text";

const [MOST_HEAVY, MOST_LIGHT] = [15, 19];
const LEVELS = [1, 2, 3, 4];

/** Each is centred on its cell. */
const LABELS = [
  { text: "A: 2⁵ − 1", x: 11, y: 15 },
  { text: "C: 2⁵ − 3", x: 10, y: 3 },
  { text: "B: 2⁵ − 2", x: 12, y: 0 },
  { text: "A: 2⁴ − 1", x: 4, y: 13 },
];

function markAt(heavy: number, light: number): CellMark {
  const outcome = weightedOutcome(heavy, light);
  return outcome === "P" ? { outcome, text: weightOf(heavy, light) } : { outcome };
}

const point = (weight: number, light: number): Point => [(weight - light) / 2, light];

/** A level's losing piles from top to bottom, and the straight line that they leave. */
function trail(level: number): ReactElement {
  const diagonals = losingDiagonals(level).sort((a, b) => b.most - a.most);
  const corners = diagonals.flatMap(({ weight, fewest, most }) => [
    point(weight, Math.min(most, MOST_LIGHT)),
    point(weight, fewest),
  ]);
  const { weight = 0, fewest = 0 } = diagonals[0] ?? {};
  return (
    <Fragment key={level}>
      <Line points={corners} stroke="lose" width={10} opacity={0.3} />
      <Line points={[point(weight, fewest), point(weight, 1)]} stroke="muted" dashed />
    </Fragment>
  );
}

const TRAILS = LEVELS.map(trail);

/** Every pile at once, beside the stones of the one under the cursor. */
export function StonesMap(): ReactElement {
  const t = useText();
  const stones = useStonesText();
  const [{ heavy, light }, set] = useFields({
    heavy: { field: wholeField(0, MOST_HEAVY), initial: 5 },
    light: { field: wholeField(0, MOST_LIGHT), initial: 5 },
  });
  const pile = pileOf(heavy, light);
  const [move] = STONES.winningMoves(pile, 1);
  const left: Point | undefined = move && [heavy - move.heavy, light - move.light];
  const values = { heavy, light, weight: weightOf(heavy, light) };
  return (
    <Frame
      goal={t.rich("map.goal")}
      status={
        <LongStatus>
          {move
            ? t.rich("map.N", { ...values, what: handfulInWords(stones, move) })
            : t.rich("map.P", values)}
        </LongStatus>
      }
    >
      <Beside widths={["1.3fr", "1fr"]}>
        <Grid
          label={t("map.title")}
          x={{ label: t("map.heavy"), most: MOST_HEAVY }}
          y={{ label: t("map.light"), most: MOST_LIGHT }}
          tallest="32rem"
          cursor={[heavy, light]}
          onCursor={([x, y]) => set({ heavy: x, light: y })}
        >
          {TRAILS}
          <Cells markAt={markAt} />
          {LABELS.map(({ text, x, y }) => (
            <Label key={text} at={[x, y]} look="P-tint" className={styles.name} aria-hidden>
              <b>{text}</b>
            </Label>
          ))}
          {left && <Line points={[[heavy, light], left]} width={2} />}
          {left && <Squares cells={[left]} stroke="ink" width={2} />}
        </Grid>
        <div className={styles.pile}>
          <PileCard pile={pile} />
        </div>
      </Beside>
    </Frame>
  );
}
