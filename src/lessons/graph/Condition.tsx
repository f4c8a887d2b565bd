import type { ReactElement } from "react";
import type { Graph } from "@/solver/games/graph/edges";
import { SHAPES, SHAPE_NAMES, readClause } from "@/solver/games/graph/theorem";
import { formulaOf } from "./formulas";
import styles from "./Gallery.module.css";
import { pathValue } from "./game";
import { useText } from "./text";

/** The condition of a graph from the gallery, with a position's weights put into it. */
export function Condition({
  position: { edges, heaps },
}: {
  position: Graph;
}): ReactElement | undefined {
  const t = useText();
  const name = SHAPE_NAMES.find((known) => SHAPES[known].edges.join() === edges.join());
  if (name === undefined) return undefined;
  const searched = (): { formula: string; filled: string; holds: boolean } => {
    const [value, d] = [pathValue(heaps.slice(0, 3)), heaps[3] ?? 0];
    return { formula: t("searchClause"), filled: `${d} = ${value}`, holds: value === d };
  };
  const lines = SHAPES[name].clauses?.map((clause) => {
    const { values, holds } = readClause(clause, heaps);
    return { formula: formulaOf(clause), filled: formulaOf(clause, values), holds };
  }) ?? [searched()];
  return (
    <div className={styles.condition}>
      <p>{t.rich("losingWhen", { shape: t(`shape.${name}`) })}</p>
      <p>
        {lines.map(({ formula, filled, holds }) => (
          <span key={formula} data-holds={holds}>
            <i>{formula}</i> <b>{holds ? filled : filled.replace("=", "≠")}</b>
            <span className="visually-hidden"> {t(holds ? "holds" : "fails")}</span>
          </span>
        ))}
      </p>
    </div>
  );
}
