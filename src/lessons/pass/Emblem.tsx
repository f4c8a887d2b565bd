import type { ReactElement } from "react";
import { SheetDrawing } from "@/kit/charts/Sheet";
import { sheetOf } from "./game";

/** A corner of one sheet with the pass. */
export default function Emblem(): ReactElement {
  return (
    <svg viewBox="-0.5 -35.5 48 36" aria-hidden="true">
      <SheetDrawing {...sheetOf(17, 47, true)} />
    </svg>
  );
}
