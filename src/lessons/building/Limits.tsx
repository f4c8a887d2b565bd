import { cross, range } from "d3-array";
import { Fragment, type ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { threeStackBounds } from "@/solver/games/building/theorem";
import { Slider } from "@/kit/controls/Slider";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Box } from "@/kit/layout/Box";
import { Cluster, Stack } from "@/kit/layout/layout";
import { Plot } from "@/kit/plot/Plot";
import { Squares } from "@/kit/plot/cells";
import { Label } from "@/kit/plot/layers";
import { Line } from "@/kit/plot/marks";
import type { Point } from "@/kit/plot/scales";
import StacksMatch from "@/games/building/Match";
import { useMatch } from "@/match/use-match";
import { MOST, emptyStacks, game } from "./game";
import { useText } from "./text";

const HALF = { least: 4, most: MOST.tokens / 2 };

/** The three stacks on their sides, against the two limits that a nim-sum of 0 must keep. */
function Gauge({ heaps, total }: { heaps: readonly number[]; total: number }): ReactElement {
  const t = useText();
  const bounds = threeStackBounds(total);
  const cells = Math.max(bounds.half + 3, ...heaps);
  const limits = [
    { name: "half", holds: Math.max(...heaps) <= bounds.half },
    { name: "spare", holds: Math.min(...heaps) <= bounds.spare },
  ] as const;
  const places: Point[] = cross(range(1, cells + 1), range(heaps.length));
  const tokens = places.filter(([at, row]) => at <= (heaps[row] ?? 0));
  const over = tokens.filter(
    ([at]) => at > bounds.half || (at === bounds.spare + 1 && !limits[1].holds),
  );
  return (
    <Stack gap={2} style={{ flexBasis: "20rem" }}>
      <Plot
        label={t("limits.title")}
        x={{ domain: [0.5, cells + 0.5] }}
        y={{ domain: [2.6, -1.4] }}
        height="7rem"
        aria-hidden="true"
      >
        <Squares cells={places} half={0.45} fill="wash" />
        <Squares cells={tokens} half={0.45} fill="wood" />
        <Squares cells={over} half={0.45} fill="head" />
        {limits.map(({ name }) => (
          <Fragment key={name}>
            <Line points={cross([bounds[name] + 0.5], [-1.4, 2.6])} width={2} dashed />
            <Label as="b" at={[bounds[name] + 0.5, -1]} side="right" size="s" pad={1}>
              {t(`limits.${name}Mark`, bounds)}
            </Label>
          </Fragment>
        ))}
      </Plot>
      {limits.map(({ name, holds }) => (
        <Cluster key={name} as="p" justify="space-between" nowrap>
          {t(`limits.${name}`, bounds)}{" "}
          <Box as="b" look={holds ? "P-tint" : "N-tint"} pad={[0, 2]}>
            {t(holds ? "limits.holds" : "limits.broken")}
          </Box>
        </Cluster>
      ))}
    </Stack>
  );
}

/** The spoiler's half of the three-stack proof, to be played. */
export function Limits(): ReactElement {
  const t = useText();
  const [half, setHalf] = useField("h", wholeField(HALF.least, HALF.most), 5, "setup");
  const match = useMatch(game, emptyStacks(2 * half, 3));
  // The limits bind only the building, so the gauge keeps the stacks as they were built.
  const built = match.turns[2 * half - 1]?.after ?? match.position;
  useGoal(built.toPlace === 0);
  return (
    <StacksMatch
      match={match}
      controls={<Slider label={t("limits.size")} range={HALF} value={half} onChange={setHalf} />}
      beside={() => <Gauge heaps={built.heaps} total={2 * half} />}
    />
  );
}
