import { type ReactElement, memo, useId } from "react";
import { choiceField, heapsField, inNumbers } from "@/solver/input/fields";
import { SHAPES, SHAPE_NAMES, type ShapeName } from "@/solver/games/graph/theorem";
import { show } from "@/text/phrase";
import { Entry } from "@/kit/controls/Entry";
import { useField } from "@/kit/frame/use-field";
import { HEIGHT, WIDTH } from "@/games/graph/layout";
import GraphMatch from "@/games/graph/Match";
import { useMatch } from "@/match/use-match";
import { Condition } from "./Condition";
import { formulaOf } from "./formulas";
import styles from "./Gallery.module.css";
import { game } from "./game";
import { Marks } from "./Marks";
import { Sketch } from "./Sketch";
import { useText } from "./text";

const WEIGHTS = heapsField(inNumbers, { rows: { least: 4, most: 4 }, sticks: { most: 7 } });

const Card = memo(function Card({ name }: { name: ShapeName }): ReactElement {
  const t = useText();
  const shape = SHAPES[name];
  const lines = shape.clauses?.map((clause) => formulaOf(clause)) ?? [t("bySearch")];
  return (
    <>
      <small>{t(`shape.${name}`)}</small>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
        <Sketch shape={shape} />
      </svg>
      {lines.map((line) => (
        <i key={line}>{line}</i>
      ))}
    </>
  );
});

/** All eleven graphs. The chosen one is played with its condition drawn on it. */
export function Gallery(): ReactElement {
  const t = useText();
  const group = useId();
  const [chosen, setChosen] = useField("graph", choiceField(SHAPE_NAMES), "paw", "setup");
  const [heaps, setHeaps] = useField("heaps", WEIGHTS, [2, 4, 5, 1], "setup");
  const shape = SHAPES[chosen];
  const match = useMatch(game, { edges: shape.edges, heaps });
  return (
    <GraphMatch
      match={match}
      lettered
      controls={
        <Entry
          label={t("gallery.weights")}
          field={WEIGHTS}
          text={show(heaps)}
          action={t("gallery.set")}
          size={9}
          onEnter={setHeaps}
        />
      }
      before={
        <div className={styles.cards} role="radiogroup" aria-label={t("gallery.label")}>
          {SHAPE_NAMES.map((name) => (
            <label key={name}>
              <input
                type="radio"
                name={group}
                autoComplete="off"
                checked={name === chosen}
                onChange={() => setChosen(name)}
              />
              <Card name={name} />
            </label>
          ))}
        </div>
      }
      behind={(left, spans) => <Marks shape={shape} spans={spans} heaps={left.heaps} />}
      beneath={(left) => <Condition position={left} />}
    />
  );
}
