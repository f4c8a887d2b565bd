import type { ReactElement } from "react";
import type { Graph } from "@/solver/games/graph/edges";
import { SHAPES, SHAPE_NAMES, readClause } from "@/solver/games/graph/theorem";
import { Cluster, Stack } from "@/kit/layout/layout";
import { formulaOf } from "./formulas";
import { pathValue } from "./game";
import { useText } from "./text";

interface Props {
  readonly position: Graph;
  readonly align?: "start" | "center";
}

/** The condition of a graph from the gallery, with a position's weights put into it. */
export function Condition({ position, align = "start" }: Props): ReactElement | undefined {
  const { edges, heaps } = position;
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
    <Stack gap={2} align={align}>
      <p>{t.rich("losingWhen", { shape: t(`shape.${name}`) })}</p>
      <Cluster>
        {lines.map(({ formula, filled, holds }) => (
          <Stack key={formula} look={holds ? "P" : "N"} pad={[1, 4]} gap={0} align="center">
            <var>{formula}</var> <b>{holds ? filled : filled.replace("=", "≠")}</b>
            <span className="visually-hidden"> {t(holds ? "holds" : "fails")}</span>
          </Stack>
        ))}
      </Cluster>
    </Stack>
  );
}
