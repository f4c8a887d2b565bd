import type { ReactElement } from "react";
import type { Place } from "@/solver/worksheet/question";
import { letterOf, useText } from "../text";
import { Arrow, type Point } from "./Arrow";
import styles from "./drawings.module.css";

const RADIUS = 12;
const MARGIN = RADIUS + 2;
const UNITS_PER_EM = 12.5;

const pointOf = ({ column, lane }: Place): Point => [MARGIN + column * 56, MARGIN + lane * 29];
const SQUARE = { x: -RADIUS, y: -RADIUS, width: 2 * RADIUS, height: 2 * RADIUS };

/** Lettered places joined by arrows; when `solved`, each is a square or a ring. */
export function ArrowMap(props: { places: readonly Place[]; solved: boolean }): ReactElement {
  const { places, solved } = props;
  const t = useText();
  const points = places.map(pointOf);
  const width = Math.max(...points.map(([x]) => x)) + MARGIN;
  const height = Math.max(...points.map(([, y]) => y)) + MARGIN;
  const words = places.map(({ next }, at) =>
    t(next.length > 0 ? "map.arrows" : "map.end", {
      place: letterOf(at),
      next: next.map(letterOf),
    }),
  );
  const losing = places.flatMap(({ outcome }, at) => (outcome === "P" ? [letterOf(at)] : []));
  if (solved) words.push(t("map.marked", { losing }));

  return (
    <svg
      className={styles.diagram}
      viewBox={`0 0 ${width} ${height}`}
      style={{ width: `${width / UNITS_PER_EM}em` }}
      role="img"
      aria-label={words.join(" ")}
    >
      {places.map((place, at) => (
        <g key={at}>
          {points.map(
            (to, target) =>
              place.next.includes(target) && (
                <Arrow key={target} from={pointOf(place)} to={to} clear={RADIUS + 5} />
              ),
          )}
          <g transform={`translate(${pointOf(place).join(" ")})`}>
            {!solved ? (
              <rect className={styles.unknown} {...SQUARE} rx="6" />
            ) : place.outcome === "P" ? (
              <rect className={styles.losing} {...SQUARE} rx="2" />
            ) : (
              <circle className={styles.winning} r={RADIUS} />
            )}
            <text>{letterOf(at)}</text>
          </g>
        </g>
      ))}
    </svg>
  );
}
