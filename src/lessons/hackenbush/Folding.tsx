import type { ReactElement } from "react";
import { Token } from "@/kit/layout/layout";
import { Path } from "@/kit/plot/Path";
import { Label, Svg } from "@/kit/plot/layers";
import type { Point } from "@/kit/plot/scales";
import { dots, upwards } from "@/kit/plot/shapes";
import { useGlide } from "@/kit/steps/use-glide";
import { Scene } from "@/games/hackenbush/Scene";
import { type Layout, between, pathOf } from "@/games/hackenbush/layout";
import { type Stage, boundsOf } from "./stages";
import { useText } from "./text";

interface Props {
  readonly stages: readonly Stage[];
  readonly layout: Layout;
  readonly step: number;
}

const dot = (point: Point): string => dots([upwards(point)]);

/** One stage of a folding, with the next fork ringed and its branches measured. */
export function Folding({ stages, layout, step }: Props): ReactElement {
  const t = useText();
  const time = Math.min(useGlide(step, 800), stages.length - 1);
  const [from, to] = [stages[Math.floor(time)], stages[Math.ceil(time)]];
  const share = time % 1;
  const [now, next] = [stages[step], stages[step + 1]];
  const measured = next ? next.branches : now?.stalk ? [now.stalk] : [];

  return (
    <Scene bounds={boundsOf(stages, layout)} label={t("folding")}>
      <Svg>
        {from?.twigs.map((twig, index) => {
          const { curve, gone } = to?.twigs[index] ?? twig;
          const on = (at: 0 | 1 | 2 | 3): Point => between(twig.curve[at], curve[at], share);
          return (
            <g key={index} opacity={twig.gone ? 0 : gone ? 1 - share : 1}>
              <Path stroke="leaf" width={4} d={pathOf([on(0), on(1), on(2), on(3)])} />
              <Path stroke="leaf" width={12} d={dot(on(3))} />
            </g>
          );
        })}
        {time === step && next?.stalk && next.kind === "fork" && (
          <Path stroke="ink" width={24} opacity={0.3} d={dot(next.stalk.foot)} />
        )}
      </Svg>
      {time === step &&
        measured.map(({ length, tip }, index) => (
          <Label key={`${step} ${index}`} at={tip}>
            <Token look={next ? "wood" : "ink"} motion="pop" size="s" vars={{ token: "1.375rem" }}>
              {length}
            </Token>
          </Label>
        ))}
    </Scene>
  );
}
