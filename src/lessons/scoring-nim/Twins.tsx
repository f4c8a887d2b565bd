import { range } from "d3-array";
import { type ReactElement, useMemo } from "react";
import { zigzagOf } from "@/solver/games/scoring-nim/zigzag";
import { wholeField } from "@/solver/input/fields";
import { points } from "@/text/points";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Beside, Note, Stack } from "@/kit/layout/layout";
import { Line } from "@/kit/plot/marks";
import { PayoffPlot } from "./PayoffPlot";
import { useText } from "./text";
import { viewOver } from "./view";

/** Twins of 3 leave the first alone, so one graph would mislead. */
const POSITIONS = [[3, 2, 1], [1]];
const LENGTHS = { least: 1, most: 4 };
const VIEW = viewOver(6, -6, 8);
const BONUSES = range(-VIEW.reach, VIEW.reach + 1);

/** The payoffs of two positions with a pair of equal rows added, over their payoffs without. */
export function Twins(): ReactElement {
  const t = useText();
  const [twin, setTwin] = useField("twin", wholeField(LENGTHS.least, LENGTHS.most), LENGTHS.most);
  const graphs = useMemo(
    () =>
      POSITIONS.map((heaps) => {
        const [alone, joined] = [zigzagOf(heaps), zigzagOf([...heaps, twin, twin])];
        const miss = BONUSES.find((bonus) => joined.at(bonus) !== alone.at(bonus));
        return { heaps, alone, joined, miss };
      }),
    [twin],
  );
  const changed = graphs.find(({ miss }) => miss !== undefined);
  useGoal(!changed, () => setTwin(LENGTHS.least));

  return (
    <Frame
      goal={t.rich("twins.goal")}
      controls={<Slider label={t("twins.twin")} range={LENGTHS} value={twin} onChange={setTwin} />}
      status={
        changed?.miss === undefined
          ? t.rich("twins.same")
          : t.rich("twins.differ", {
              heaps: changed.heaps,
              bonus: points(t, changed.miss),
              before: points(t, changed.alone.at(changed.miss)),
              after: points(t, changed.joined.at(changed.miss)),
            })
      }
    >
      <Beside vars={{ height: "clamp(7rem, 25cqw, 11rem)" }}>
        {graphs.map(({ heaps, alone, joined }) => (
          <Stack key={heaps.length} gap={3}>
            <Note align="center" size="m">
              {t.rich("twins.rows", { heaps, twin })}
            </Note>
            <PayoffPlot zigzag={joined} view={VIEW} openings={[]} xLabel={t("bonus.short")}>
              <Line points={BONUSES.map((bonus) => [bonus, alone.at(bonus)])} dashed />
            </PayoffPlot>
          </Stack>
        ))}
      </Beside>
    </Frame>
  );
}
