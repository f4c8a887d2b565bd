import type { ReactElement } from "react";
import type { Colours } from "@/solver/game-graph";
import type { Outcome } from "@/solver/ruleset";
import { Card, NameFace, type Shape, centred } from "./Card";
import styles from "./Card.module.css";
import { Drawing, type DrawingProps } from "./Drawing";
import { type Graph, type Link, type Place, RADIUS } from "./graph-layout";
import { MoveArrow, type Stress } from "./MoveArrow";
import { nameOf } from "./positions";
import { useText } from "./text";

interface Props extends Pick<DrawingProps, "aside" | "asideLast" | "under"> {
  readonly graph: Graph;
  readonly colours: Colours;
  readonly current: Place | undefined;
  readonly stressOf: (link: Link) => Stress | undefined;
  readonly onPick?: (place: Place) => void;
}

/** A square, a ring or something between, `grown` units bigger than a position. */
function shapeOf(outcome: Outcome | undefined, grown = 0): Shape {
  const half = (outcome === "P" ? RADIUS - 2 : RADIUS) + grown;
  const rx = outcome === "N" ? half : (outcome === "P" ? 4 : 14) + grown;
  return { width: 2 * half, height: 2 * half, rx };
}

/** A game's graph, with the colours that it has so far. */
export function GraphDrawing(props: Props): ReactElement {
  const { graph, colours, current, stressOf, onPick, ...around } = props;
  const t = useText();
  const { places, links } = graph;
  const bold = (link: Link): number => Number((stressOf(link) ?? "faint") !== "faint");
  const heaps = nameOf(places.at(-1)?.position ?? { heaps: [] });
  const spots = places.map((place) => ({
    ...place,
    label: t(`place.${colours.get(place.key) ?? "blank"}`, { heaps: nameOf(place.position) }),
    pick: () => onPick?.(place),
  }));

  return (
    <>
      <Drawing
        {...around}
        layout={graph}
        label={t("graph.label", { heaps, count: places.length })}
        spots={onPick && spots}
      >
        {links
          .toSorted((a, b) => bold(a) - bold(b))
          .map((link) => (
            <MoveArrow
              key={`${link.from.key}>${link.to.key}`}
              {...link}
              short={RADIUS + 4}
              stress={stressOf(link)}
            />
          ))}
        {places.map((place) => {
          const outcome = colours.get(place.key);
          return (
            <Card
              key={place.key}
              at={place}
              shape={shapeOf(outcome)}
              face={outcome ?? (onPick && "touch")}
            >
              <NameFace position={place.position} />
            </Card>
          );
        })}
        {current && (
          <rect
            className={styles.marker}
            style={{ translate: `${current.x}px ${current.y}px` }}
            {...centred(shapeOf(colours.get(current.key), 3.5))}
          />
        )}
      </Drawing>
      {!onPick && (
        <ul className="visually-hidden">
          {spots.map(({ key, label }) => (
            <li key={key}>{label}</li>
          ))}
        </ul>
      )}
    </>
  );
}
