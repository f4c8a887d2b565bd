import type { ReactElement, ReactNode } from "react";
import type { Colours } from "@/solver/game-graph";
import type { Outcome } from "@/solver/ruleset";
import { Arrow, type Tone } from "./Arrow";
import styles from "./drawing.module.css";
import { NameFace } from "./Faces";
import { type Graph, type Link, type Place, RADIUS } from "./graph-layout";
import { nameOf } from "./positions";
import { Sheet } from "./Sheet";
import { Targets } from "./Targets";
import { useText } from "./text";

interface Props {
  readonly graph: Graph;
  readonly colours: Colours;
  readonly current: Place | undefined;
  readonly toneOf: (link: Link) => Tone | undefined;
  readonly aside: ReactNode;
  readonly asideLast?: boolean;
  readonly under?: ReactNode;
  readonly onPick?: (place: Place) => void;
}

/** A square, a ring or something between, `grown` units bigger than a position. */
function outline(outcome: Outcome | undefined, grown: number): Record<string, number> {
  const half = (outcome === "P" ? RADIUS - 2 : RADIUS) + grown;
  const rx = outcome === "N" ? half : (outcome === "P" ? 4 : 14) + grown;
  return { x: -half, y: -half, width: 2 * half, height: 2 * half, rx };
}

/** A game's graph, with the colours that it has so far. */
export function GraphDrawing(props: Props): ReactElement {
  const { graph, colours, current, toneOf, aside, asideLast = false, under, onPick } = props;
  const t = useText();
  const { places, links, height } = graph;
  const bold = (link: Link): number => Number((toneOf(link) ?? "faint") !== "faint");
  const heaps = nameOf(places.at(-1)?.position ?? { heaps: [] });
  const described = ({ key, position }: Place): string =>
    t(`place.${colours.get(key) ?? "blank"}`, { heaps: nameOf(position) });

  return (
    <Sheet
      height={height}
      label={t("graph.label", { heaps, count: places.length })}
      aside={aside}
      under={under}
      asideLast={asideLast}
      over={
        onPick ? (
          <Targets
            height={height}
            label={t("positions")}
            targets={places.map((place) => ({
              ...place,
              id: place.key,
              label: described(place),
              pick: () => onPick(place),
            }))}
          />
        ) : (
          <ul className="visually-hidden">
            {places.map((place) => (
              <li key={place.key}>{described(place)}</li>
            ))}
          </ul>
        )
      }
    >
      {[...links]
        .sort((a, b) => bold(a) - bold(b))
        .map((link) => (
          <Arrow
            key={`${link.from.key}>${link.to.key}`}
            {...link}
            short={RADIUS + 4}
            tone={toneOf(link)}
          />
        ))}
      {places.map(({ key, position, x, y }) => (
        <g
          key={key}
          transform={`translate(${x} ${y})`}
          data-outcome={colours.get(key)}
          data-touch={(onPick && !colours.has(key)) === true || undefined}
        >
          <rect className={styles.card} {...outline(colours.get(key), 0)} />
          <NameFace position={position} />
        </g>
      ))}
      {current && (
        <rect
          className={styles.marker}
          style={{ translate: `${current.x}px ${current.y}px` }}
          {...outline(colours.get(current.key), 3.5)}
        />
      )}
    </Sheet>
  );
}
