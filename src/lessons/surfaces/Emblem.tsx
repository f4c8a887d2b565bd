import type { ReactElement } from "react";
import { spotsOn } from "@/solver/games/surfaces/forms";
import { Body } from "@/games/surfaces/Body";
import { Curve } from "@/games/surfaces/Drawing";

const FORM = { handles: 3, crosscaps: 0 };

export default function Emblem(): ReactElement {
  return (
    <svg viewBox="-44 -81 216 162" aria-hidden="true">
      <g transform="rotate(-18 64 0)">
        <Body {...FORM} layers={10} />
        {spotsOn(FORM).map((spot, index) => (
          <Curve key={index} form={FORM} spot={spot} />
        ))}
      </g>
    </svg>
  );
}
