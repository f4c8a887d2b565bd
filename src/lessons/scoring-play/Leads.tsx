import { type ReactElement, useMemo } from "react";
import { wholeField } from "@/solver/input/fields";
import { scoringSubtraction } from "@/solver/games/scoring-octal/theorem";
import { points } from "@/text/points";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Chart, bars, heapsShown } from "./Chart";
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
  const takes = S.filter((take) => take <= heap);
  const options = takes.map((take) => {
    const reply = sizes.lead(heap - take);
    return t("leads.option", { take, reply, lead: points(take - reply) }).replaceAll(" ", "\u00a0");
  });
  const lost = bars(
    sizes.traps,
    (trap) => sizes.lead(trap),
    (trap) => sizes.greedyLead(trap),
  );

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
        <path d={lost} fill="var(--head)" />
        <g fill="none" stroke="var(--touch)">
          <path d={`M${heap} 0V${-most - 0.3}h1V0z`} strokeWidth={2} />
          {takes.map((take) => (
            <path
              key={take}
              d={`M${heap + 0.5} 0q${-take / 2} ${0.6 + take / most} ${-take} 0`}
              strokeWidth={1.5}
            />
          ))}
        </g>
      </Chart>
    </Frame>
  );
}
