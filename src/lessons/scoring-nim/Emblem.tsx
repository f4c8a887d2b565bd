import type { ReactElement } from "react";
import { zigzagOf } from "@/solver/games/scoring-nim/zigzag";
import { Curves } from "./Curves";
import { PUZZLE } from "./game";
import { lanesOf, viewOver } from "./view";

const VIEW = viewOver(6, -2, 5);
const BONUS = 2;

/** The lesson's zigzag, with the handle that runs along it. */
export default function Emblem(): ReactElement {
  const zigzag = zigzagOf(PUZZLE.heaps);
  const [x, y] = [2.4 * VIEW.across(BONUS), 1.8 * VIEW.down(zigzag.at(BONUS))];
  return (
    <svg viewBox="0 0 240 180" aria-hidden="true">
      <Curves zigzag={zigzag} view={VIEW} openings={lanesOf(zigzag).map(({ move }) => move)} />
      <path d={`M${x} 14V160`} stroke="var(--touch)" strokeWidth={2} />
      <rect x={x - 16} y={152} width={32} height={18} rx={7} fill="var(--touch)" />
      <circle cx={x} cy={y} r={8} fill="var(--card)" stroke="var(--win-line)" strokeWidth={2.5} />
    </svg>
  );
}
