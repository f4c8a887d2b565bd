import { range } from "d3-array";
import { type ReactElement, useCallback, useMemo } from "react";
import { ABSENT, DRAWN, type Quantity } from "@/solver/lab/worth";
import { Grid } from "@/kit/plot/Grid";
import { Path } from "@/kit/plot/Path";
import { type CellMark, Cells } from "@/kit/plot/cells";
import { Svg } from "@/kit/plot/layers";
import type { Point } from "@/kit/plot/scales";
import { crosses, rules } from "@/kit/plot/shapes";
import { useText } from "../text";
import { LARGEST_NUMBERED, LARGEST_RINGED } from "./plane-sizes";
import { type Spot, shading } from "./use-spots";

interface Props {
  readonly spots: readonly Spot[];
  readonly shows: Quantity;
  readonly to: number;
  readonly cursor: Point | undefined;
  readonly onCursor: (cell: Point) => void;
}

/** Lines to read by where there are no rings: around each cell, or around blocks of ten. */
function gridOf(to: number): string {
  const step = to <= LARGEST_RINGED ? to + 1 : to <= 50 ? 1 : 10;
  const edges = [...range(0, to + 1, step), to + 1].map((edge) => edge - 0.5);
  return rules(
    edges,
    edges.map((edge) => -edge),
    [-0.5, 0.5, to + 1, -to - 1],
  );
}

/** The first heap across and the second upwards, with a cross wherever the guess is wrong. */
export default function Plane({ spots, shows, to, cursor, onCursor }: Props): ReactElement {
  const t = useText();
  const shade = useMemo(() => shading(spots), [spots]);
  const markAt = useCallback(
    (x: number, y: number): CellMark | undefined => {
      const { worth = ABSENT } = spots[x * (to + 1) + y] ?? {};
      if (worth === ABSENT) return undefined;
      if (worth === DRAWN) return { shade: 0.7 };
      const text = shows === "grundy" && to <= LARGEST_NUMBERED ? worth : undefined;
      if (worth === 0) return { outcome: "P", text };
      if (shows === "grundy") return { shade: shade(worth), text };
      return to <= LARGEST_RINGED ? { outcome: "N" } : undefined;
    },
    [spots, shows, to, shade],
  );

  const mistakes = useMemo(() => {
    // Beside a number, the cross keeps to the corner.
    const numbered = shows === "grundy" && to <= LARGEST_NUMBERED;
    const [shift, arm] = numbered ? [0.3, 0.11] : [0, 0.22];
    const path = (chosen: readonly Spot[]): string =>
      crosses(
        chosen.map(({ heaps: [x = 0, y = 0] }) => [x + shift, -y - shift]),
        arm,
      );
    const wrong = spots.filter((spot) => spot.wrong);
    return (
      <Svg>
        <Path
          stroke="alarm"
          strokeWidth={arm * 0.55}
          d={path(wrong.filter(({ worth }) => worth !== 0))}
        />
        <Path
          stroke="on-fill"
          strokeWidth={arm * 0.55}
          d={path(wrong.filter(({ worth }) => worth === 0))}
        />
      </Svg>
    );
  }, [spots, shows, to]);

  return (
    <Grid
      label={t("map")}
      x={{ label: "a", most: to }}
      y={{ label: "b", most: to }}
      tallest="30rem"
      cursor={cursor}
      onCursor={onCursor}
    >
      <Svg>
        <Path stroke="line" width={1} d={gridOf(to)} />
      </Svg>
      <Cells markAt={markAt} />
      {mistakes}
    </Grid>
  );
}
