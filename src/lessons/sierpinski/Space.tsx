import { line } from "d3-shape";
import { type ReactElement, useMemo } from "react";
import { type Triple, losingTriples } from "@/solver/sierpinski/tetrahedron";
import { Path } from "@/kit/plot/Path";
import { Plot } from "@/kit/plot/Plot";
import { Label, Svg } from "@/kit/plot/layers";
import { Solid } from "./Solid";
import styles from "./Tetrahedron.module.css";
import { useText } from "./text";
import { type Turntable, useTurning } from "./use-turning";
import { RADIUS, eyeFor, sightNear } from "./view";

/** A moving solid is drawn more coarsely, so that a slow phone keeps up with the finger. */
const SLICES = { still: 32, moving: 12 };
const FINEST_MOVING = 4;
const ORIGIN: Triple = [0, 0, 0];
const HEAPS = ["a", "b", "c"] as const;

/** `from`, moved along the axis of one heap. */
function along(from: Triple, heap: number, by: number): Triple {
  const moved = (axis: 0 | 1 | 2): number => from[axis] + (axis === heap ? by : 0);
  return [moved(0), moved(1), moved(2)];
}

/** The four corners of the tetrahedron meet all twelve edges of the cube. */
const CAGE = losingTriples(1).flatMap((corner) =>
  corner.map((size, heap): [Triple, Triple] => [corner, along(corner, heap, size === 0 ? 1 : -1)]),
);

interface Props extends Turntable {
  readonly level: number;
}

/** The solid in its cage. It holds a drag by itself, so that the card around it is not drawn again. */
export function Space({ level, ...turntable }: Props): ReactElement {
  const t = useText();
  const { view, moving, keys, handlers } = useTurning(turntable);
  const drawn = moving ? Math.min(level, FINEST_MOVING) : level;
  const triples = useMemo(() => losingTriples(drawn), [drawn]);
  const sight = sightNear(view)?.sight;

  const eye = eyeFor(view);
  const edge = line<Triple>(
    (end) => eye(end).x,
    (end) => eye(end).y,
  ).digits(0);
  const edges = CAGE.map((ends) => edge(ends));

  return (
    <Plot
      className={styles.space}
      label={t("tetrahedron.picture")}
      x={{ domain: [-RADIUS, RADIUS] }}
      y={{ domain: [RADIUS, -RADIUS] }}
      width="34rem"
      keys={keys}
      data-turn={`${view.turn},${view.tilt}`}
      {...handlers}
    >
      <Svg>
        {sight === undefined && (
          <>
            <Path d={edges.join("")} stroke="line" width={1} />
            <Path d={edges.slice(0, HEAPS.length).join("")} stroke="faint" width={1} />
          </>
        )}
        <Solid triples={triples} view={view} slices={moving ? SLICES.moving : SLICES.still} />
      </Svg>
      {HEAPS.map((name, heap) => {
        const [from, to] = [eye(ORIGIN), eye(along(ORIGIN, heap, 1))];
        const { x, y } = eye(along(ORIGIN, heap, 1.07));
        const endOn = Math.hypot(to.x - from.x, to.y - from.y) < RADIUS / 5;
        if (endOn || sight === "edge") return undefined;
        return (
          <Label key={name} at={[x, y]} aria-hidden="true">
            {name}
          </Label>
        );
      })}
    </Plot>
  );
}
