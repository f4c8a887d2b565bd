import type { ReactElement } from "react";
import { type Edges, endsOf, standing } from "@/solver/games/hackenbush/edges";
import { Board, Spot } from "@/kit/boards/Board";
import { Path } from "@/kit/plot/Path";
import { Label, Svg } from "@/kit/plot/layers";
import { dots, upwards } from "@/kit/plot/shapes";
import { Scene } from "@/games/hackenbush/Scene";
import { PEGS, PEG_PLACES, layOut, pathOf } from "@/games/hackenbush/layout";
import { useText } from "./text";

interface Props {
  readonly strokes: Edges;
  /** The peg that the next line starts from. */
  readonly pen: string | undefined;
  readonly onPeg: (peg: string) => void;
  readonly onLift: () => void;
}

/** Pegs to draw between. A line that does not reach the ground is dashed. */
export function Pegboard({ strokes, pen, onPeg, onLift }: Props): ReactElement {
  const t = useText();
  const layout = layOut(strokes, PEG_PLACES);
  const held = standing(strokes);
  const joints = strokes.flatMap(endsOf);
  return (
    <Board planar label={t("draw.title")} keys={{ escape: onLift }}>
      <Scene bounds={layout}>
        <Svg>
          {layout.curves.map((curve, index) => {
            const stands = held.includes(strokes[index] ?? "");
            const paint = stands ? { width: 4 } : { width: 2, dashed: true };
            return <Path key={strokes[index]} stroke="leaf" {...paint} d={pathOf(curve)} />;
          })}
          {Object.entries(PEG_PLACES).map(([name, place]) => (
            <Path
              key={name}
              stroke={joints.includes(name) ? "leaf" : "faint"}
              width={joints.includes(name) ? 12 : 6}
              d={dots([upwards(place)])}
            />
          ))}
        </Svg>
        {PEGS.map(({ name }) => (
          <Label key={name} at={PEG_PLACES[name] ?? [0, 0]}>
            <Spot
              label={t("draw.peg", { name })}
              pressed={name === pen}
              outline={name === pen && "cursor"}
              style={{ width: "2.5rem", height: "2.5rem", borderRadius: "50%" }}
              onClick={() => onPeg(name)}
            />
          </Label>
        ))}
      </Scene>
    </Board>
  );
}
