import { type ReactElement, useMemo } from "react";
import { type Triple, losingTriples } from "@/solver/sierpinski/tetrahedron";
import { useLive } from "@/kit/frame/use-live";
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
  return from.map((size, axis) => (axis === heap ? size + by : size)) as unknown as Triple;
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
  const live = useLive();
  const { view, moving, handlers } = useTurning(turntable);
  const drawn = moving ? Math.min(level, FINEST_MOVING) : level;
  const triples = useMemo(() => losingTriples(drawn), [drawn]);
  const sight = sightNear(view)?.sight;

  const eye = eyeFor(view);
  const lines = (pairs: readonly (readonly Triple[])[]): string =>
    pairs
      .map(
        (ends) =>
          `M${ends
            .map(eye)
            .map(({ x, y }) => `${x.toFixed()} ${y.toFixed()}`)
            .join(" ")}`,
      )
      .join("");
  const percent = (place: number): string => `${(50 + (50 * place) / RADIUS).toFixed(1)}%`;

  return (
    <div
      className={styles.space}
      role="application"
      tabIndex={live ? 0 : undefined}
      aria-label={t("tetrahedron.picture")}
      data-turn={`${view.turn},${view.tilt}`}
      {...handlers}
    >
      <svg viewBox={`${-RADIUS} ${-RADIUS} ${2 * RADIUS} ${2 * RADIUS}`} aria-hidden="true">
        {sight === undefined && <path className={styles.cage} d={lines(CAGE)} />}
        {sight === undefined && (
          <path className={styles.axes} d={lines(CAGE.slice(0, HEAPS.length))} />
        )}
        <Solid triples={triples} view={view} slices={moving ? SLICES.moving : SLICES.still} />
      </svg>
      {HEAPS.map((name, heap) => {
        const [from, to] = [eye(ORIGIN), eye(along(ORIGIN, heap, 1))];
        const { x, y } = eye(along(ORIGIN, heap, 1.07));
        const endOn = Math.hypot(to.x - from.x, to.y - from.y) < RADIUS / 5;
        return (
          <span
            key={name}
            hidden={endOn || sight === "edge"}
            aria-hidden="true"
            style={{ left: percent(x), top: percent(y) }}
          >
            {name}
          </span>
        );
      })}
    </div>
  );
}
