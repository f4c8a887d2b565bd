import { curveNatural } from "d3-shape";
import { type ReactElement, useMemo } from "react";
import { takesFrom } from "@/solver/families/subtraction/set";
import { wholeField } from "@/solver/input/fields";
import { scoringSubtraction } from "@/solver/games/scoring-octal/theorem";
import { points } from "@/text/points";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Bars, Line } from "@/kit/plot/marks";
import { Chart, heapsShown } from "./Chart";
import { HEAP } from "./game";
import { useText } from "./text";

/** Each heap's lead, how it follows from smaller heaps, and where greed falls short of it. */
export function Leads({ S }: { S: readonly number[] }): ReactElement {
  const t = useText();
  const sizes = useMemo(() => scoringSubtraction(S), [S]);
  const range = { least: 0, most: heapsShown(sizes).length - 1 };
  const [heap, setHeap] = useField("heap", wholeField(range.least, range.most), HEAP);
  useGoal(heap !== HEAP);
  const most = Math.max(...S);
  const takes = takesFrom(S, heap);
  const options = takes.map((take) => {
    const reply = sizes.lead(heap - take);
    return t("leads.option", { take, reply, lead: points(t, take - reply) }).replaceAll(
      " ",
      "\u00a0",
    );
  });

  return (
    <Frame
      goal={t.rich("leads.goal", { set: t.or(S) })}
      controls={<Slider label={t("leads.heap")} range={range} value={heap} onChange={setHeap} />}
      status={t.rich(takes.length > 0 ? "leads.status" : "leads.stuck", {
        heap,
        options: options.join(" "),
        lead: sizes.lead(heap),
      })}
    >
      <Chart sizes={sizes} most={most} onPick={setHeap}>
        <Bars
          points={sizes.traps.map((trap) => [trap, sizes.lead(trap)])}
          base={(trap) => sizes.greedyLead(trap)}
          fill="head"
          clip
        />
        <Bars
          points={[[heap, most + 0.3]]}
          breadth={1}
          fill={undefined}
          stroke="touch"
          width={2}
          clip
        />
        {takes.map((take) => (
          <Line
            key={take}
            points={[
              [heap, 0],
              [heap - take / 2, -0.3 - take / most / 2],
              [heap - take, 0],
            ]}
            curve={curveNatural}
            stroke="touch"
            clip
          />
        ))}
      </Chart>
    </Frame>
  );
}
