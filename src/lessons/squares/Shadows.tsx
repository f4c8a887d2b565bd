import { range } from "d3-array";
import type { ReactElement } from "react";
import type { Outcome } from "@/solver/ruleset";
import { Board, Spot } from "@/kit/boards/Board";
import { Verdict } from "@/kit/charts/Verdict";
import { Frame } from "@/kit/frame/Frame";
import { useGoal } from "@/kit/frame/use-goal";
import { Box, cssVars } from "@/kit/layout/Box";
import { Tiles } from "@/kit/layout/layout";
import { Path } from "@/kit/plot/Path";
import { Plot } from "@/kit/plot/Plot";
import { Cells } from "@/kit/plot/cells";
import { Svg } from "@/kit/plot/layers";
import { Dots } from "@/kit/plot/marks";
import { curve } from "@/kit/plot/shapes";
import { useMoment } from "@/kit/steps/use-moment";
import { useSteps } from "@/kit/steps/use-steps";
import styles from "./Shadows.module.css";
import { SIEVED, SURPRISE, coldUpTo, shades } from "./game";
import { useText } from "./text";

const HEAPS = range(SIEVED + 1);
const COLD = coldUpTo(SIEVED);
const STATES = { P: "cold", N: "hot", open: "open" } as const;

/** An arc that is about a fifth as high as it is long. */
function arc(from: number, length: number): string {
  return curve([from, -0.5], [from + length / 2, -1.3 - 0.42 * length], [from + length, -0.5]);
}

/** The sieve, by hand: the reader picks the first heap that no shadow has reached. */
export function Shadows(): ReactElement {
  const t = useText();
  const { step: found, goTo, undo, finish } = useSteps("found", COLD.length, { first: 1 });
  const [asked, ask] = useMoment<number | undefined>(found, undefined);
  const cold = COLD.slice(0, found);
  const latest = cold.at(-1) ?? 0;
  const next = COLD[found];
  useGoal(latest >= SURPRISE);

  const source = asked !== undefined && cold.includes(asked) ? asked : latest;
  const casters = (heap: number): number[] => cold.filter((lower) => shades(lower, heap));
  const [caster] = asked === undefined ? [] : casters(asked);
  const lit = (from: number, heap: number): boolean =>
    caster === undefined ? from === source : heap === asked;
  const cast = HEAPS.filter((heap) => shades(source, heap));
  const outcomes = HEAPS.map((heap): Outcome | undefined =>
    cold.includes(heap) ? "P" : casters(heap).length > 0 ? "N" : undefined,
  );

  let status = t.rich("shadows.cast", { heap: source, cast });
  if (asked !== undefined && caster !== undefined) {
    status = t.rich("shadows.shaded", { heap: asked, caster, take: asked - caster });
  } else if (asked !== undefined && asked !== source) {
    status = t.rich("shadows.early", { heap: asked });
  } else if (next === undefined && asked === undefined) {
    status = t.rich("shadows.done", { count: found, last: SIEVED });
  }

  return (
    <Frame
      goal={t.rich(next === undefined ? "shadows.explore" : "shadows.goal")}
      status={status}
      undo={undo}
      actions={finish(t("shadows.finish"))}
    >
      <Plot aria-hidden="true" x={{ domain: [-0.5, SIEVED + 0.5] }} y={{ domain: [-0.5, 11.5] }}>
        <Svg className={styles.arcs}>
          {cold.flatMap((from) =>
            HEAPS.filter((heap) => shades(from, heap)).map((heap) => (
              <Path
                key={`${from} ${heap}`}
                d={arc(from, heap - from)}
                stroke={lit(from, heap) ? "ink" : "line-strong"}
                strokeWidth={0.1}
                style={cssVars({ weight: lit(from, heap) ? 1.7 : 0.9 })}
                drawn
              />
            )),
          )}
        </Svg>
        <Dots
          points={HEAPS.filter((heap) => !outcomes[heap]).map((heap) => [heap, 0])}
          stroke="faint"
          width={2.5}
        />
        <Cells markAt={(heap, y) => (y === 0 ? { outcome: outcomes[heap] } : undefined)} />
      </Plot>
      <Board label={t("shadows.board")}>
        <Tiles columns={[20, 10]} gap={[1, 0]} pad={[2, 0]} className={styles.heaps}>
          {outcomes.map((outcome, heap) => {
            const from = casters(heap).find((lower) => lit(lower, heap));
            const take = from === undefined ? 0 : heap - from;
            return (
              <Spot
                key={heap}
                label={t(`heap.${take > 0 ? "lit" : STATES[outcome ?? "open"]}`, {
                  heap,
                  take,
                  caster: heap - take,
                })}
                data-lit={take > 0 || undefined}
                vars={{ delay: `${8 * take}ms` }}
                onClick={() => (heap === next ? goTo(found + 1) : ask(heap))}
              >
                <Verdict outcome={outcome} current={heap === (caster ?? source)}>
                  {heap}
                </Verdict>{" "}
                <Box as="span" key={from} size="s" motion="drop" className={styles.take}>
                  {take > 0 && `+${take}`}
                </Box>
              </Spot>
            );
          })}
        </Tiles>
      </Board>
    </Frame>
  );
}
