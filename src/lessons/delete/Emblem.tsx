import type { ReactElement } from "react";
import { Carpet } from "./Carpet";

export default function Emblem(): ReactElement {
  return (
    <svg viewBox="-0.5 -11.5 16 12" aria-hidden="true">
      <Carpet across={16} up={12} />
    </svg>
  );
}
