import type { ReactElement } from "react";
import { Grid, type GridProps } from "@/kit/plot/Grid";
import { useText } from "./text";

/** A map with row 1 across and row 2 up, each from 0 to `most`. */
export function RowsMap(props: Omit<GridProps, "x" | "y"> & { most: number }): ReactElement {
  const { most, ...grid } = props;
  const t = useText();
  return <Grid x={{ label: t("axis.x"), most }} y={{ label: t("axis.y"), most }} {...grid} />;
}
