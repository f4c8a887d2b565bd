import type { ReactElement } from "react";
import { Sheet } from "./Sheet";

/** A corner of one sheet with the pass. */
export default function Emblem(): ReactElement {
  return (
    <svg viewBox="-0.5 -35.5 48 36" aria-hidden="true">
      <Sheet level={17} most={47} passLeft />
    </svg>
  );
}
