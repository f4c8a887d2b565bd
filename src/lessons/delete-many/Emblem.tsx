import type { ReactElement } from "react";
import { Dial } from "./Dial";

export default function Emblem(): ReactElement {
  return (
    <svg viewBox="-136 -102 272 204" aria-hidden="true">
      <Dial count={3} pieces={[7, 4, 5]} />
    </svg>
  );
}
