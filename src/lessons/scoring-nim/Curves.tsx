import { type ReactElement, useId } from "react";
import type { Take } from "@/solver/rows";
import type { Zigzag } from "@/solver/games/scoring-nim/zigzag";
import { type View, curve, down } from "./view";

interface Props {
  readonly zigzag: Zigzag;
  readonly view: View;
  /** Openings whose own leads are drawn beneath the payoff. */
  readonly openings: readonly Take[];
}

const LINE = { fill: "none", vectorEffect: "non-scaling-stroke", strokeLinejoin: "round" } as const;

/** The payoff over its winning and losing ground, stretched to fill its parent. */
export function Curves({ zigzag, view, openings }: Props): ReactElement {
  const zero = down(view, 0);
  const payoff = curve(zigzag, view);
  const ground = `0,${zero} ${payoff} 100,${zero}`;
  const below = useId();
  return (
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <clipPath id={below}>
        <rect y={zero} width={100} height={100} />
      </clipPath>
      <polygon points={ground} fill="var(--win-tint)" />
      <polygon points={ground} fill="var(--lose-tint)" clipPath={`url(#${below})`} />
      <path d={`M0 ${zero}H100M50 0V100`} stroke="var(--line-strong)" {...LINE} />
      {openings.map((move) => (
        <polyline
          key={`${move.row}-${move.take}`}
          points={curve(zigzag, view, move)}
          stroke="var(--faint)"
          strokeDasharray="3 3"
          {...LINE}
        />
      ))}
      <polyline points={payoff} stroke="var(--ink)" strokeWidth={2.5} {...LINE} />
    </svg>
  );
}
