import { range } from "d3-array";
import { area, line } from "d3-shape";
import { type ReactElement, useId } from "react";
import type { Take } from "@/solver/rows";
import type { Zigzag } from "@/solver/games/scoring-nim/zigzag";
import { Path } from "@/kit/plot/Path";
import { rules } from "@/kit/plot/shapes";
import type { View } from "./view";

interface Props {
  readonly zigzag: Zigzag;
  readonly view: View;
  /** Openings whose own leads are drawn beneath the payoff. */
  readonly openings: readonly Take[];
}

/** The payoff over its winning and losing ground, stretched to fill its parent. */
export function Curves({ zigzag, view, openings }: Props): ReactElement {
  const zero = view.down(0);
  const below = useId();
  // A payoff and an opening's lead bend only at whole bonuses.
  const bonuses = range(-view.reach, view.reach + 1);
  const heightOf = (opening?: Take) => (bonus: number) => view.down(zigzag.at(bonus, opening));
  const lineOf = (opening?: Take): string =>
    line(view.across, heightOf(opening)).digits(2)(bonuses) ?? "";
  const ground = area(view.across, zero, heightOf()).digits(2)(bonuses) ?? "";
  return (
    <svg
      viewBox="0 0 100 100"
      width="100%"
      height="100%"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <clipPath id={below}>
        <rect y={zero} width={100} height={100} />
      </clipPath>
      <Path d={ground} fill="win-tint" />
      <Path d={ground} fill="lose-tint" clipPath={`url(#${below})`} />
      <Path d={rules([50], [zero, 100], [0, 0, 100, 100])} stroke="line-strong" width={1} />
      {openings.map((move, index) => (
        <Path key={index} d={lineOf(move)} stroke="faint" width={1} dashed />
      ))}
      <Path d={lineOf()} stroke="ink" width={2.5} />
    </svg>
  );
}
