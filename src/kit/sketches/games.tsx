import { range } from "d3-array";
import type { ReactElement } from "react";
import { CarvingSketch, type CarvingProps } from "./CarvingSketch";
import { MatchRow } from "./MatchRow";
import { RowsSketch } from "./RowsSketch";
import { type Spot, stamp } from "./Sketch";
import { Balloons, Coins, Stones } from "./Things";

const line = (count: number, x: number, y: number, pitch: number): Spot[] =>
  range(count).map((index) => [x + index * pitch, y]);

/** One legal move of each delete game. */
export const CARVINGS: Readonly<Record<string, CarvingProps>> = {
  delete: { heaps: [6, 9], move: [[], [3, 5]] },
  "variant-delete": { heaps: [7, 4], move: [[2, 5], []] },
  "all-but-one-delete": { heaps: [7, 8, 10], move: [[], [], [2, 3, 5]] },
  "half-delete": { heaps: [3, 5, 6, 9], move: [[], [2, 3], [], [4, 5]] },
  "no-more-than-half-delete": { heaps: [3, 4, 7, 6, 9], move: [[], [1, 3], [7], [], [3, 6]] },
  "single-delete": { heaps: [4, 6, 7, 10], move: [[4], [], [7], [3, 7]] },
};

/** A move of each game whose lesson's emblem is shared, or is a chart and not the game itself. */
export const GAME_SKETCHES: Readonly<Record<string, ReactElement>> = {
  ...Object.fromEntries(
    Object.entries(CARVINGS).map(([game, props]) => [
      game,
      <CarvingSketch key={game} {...props} />,
    ]),
  ),
  "one-row": <MatchRow x={21} y={62} count={10} pitch={22} height={56} chosen={3} />,
  octal: (
    <>
      <MatchRow x={20} y={66} count={3} pitch={22} height={52} />
      <g transform="rotate(14 108 70)">
        <MatchRow x={96} y={40} count={2} pitch={22} height={52} chosen={2} />
      </g>
      <MatchRow x={152} y={66} count={4} pitch={22} height={52} />
      <path d="M10 126h64M142 126h86" stroke="var(--line-strong)" strokeWidth="3" />
    </>
  ),
  subtraction: (
    <>
      <MatchRow x={24} y={92} count={8} pitch={26} height={56} />
      {[1, 3, 4].map((take) => (
        <path
          key={take}
          d={`M219 84a${13 * take} ${13 * take} 0 0 0 ${-26 * take} 0m-5-7 5 7 5-7`}
          stroke="var(--touch)"
          strokeWidth="2.5"
        />
      ))}
    </>
  ),
  cash: (
    <>
      <MatchRow x={28} y={22} count={9} pitch={23} height={48} chosen={3} />
      <path
        d={stamp(line(2, 16, 94, 110), "h98v50q0 22-22 22h-54q-22 0-22-22z")}
        fill="var(--wash)"
      />
      <Coins at={[...line(3, 39, 116, 26), ...line(3, 39, 143, 26)]} />
      <Coins at={[...line(3, 149, 116, 26), ...line(1, 149, 143, 26)]} />
    </>
  ),
  maximum: <RowsSketch heaps={[3, 7, 11]} takes={[1, 3, 5]} />,
  minimum: <RowsSketch heaps={[9, 6]} takes={[7, 0]} />,
  "turn-cap": <RowsSketch heaps={[10, 9, 7, 4]} takes={[1, 2, 3, 4]} />,
  weighted: (
    <>
      <Stones at={[...line(3, 32, 112, 36), ...line(2, 50, 87, 36)]} />
      <Stones at={[...line(3, 154, 112, 25), ...line(2, 166, 95, 25)]} light />
      <path d="M12 116H228" stroke="var(--wood-shade)" strokeWidth="6" />
      <path d="M120 121l18 28h-36z" fill="var(--faint)" />
    </>
  ),
  josephus: (
    <>
      <Balloons at={[...line(2, 78, 68, 84), [120, 54]]} floor={140} />
      <Stones at={line(5, 44, 138, 38)} />
      <path d="M22 141H218" stroke="var(--wood-shade)" strokeWidth="6" />
      <path d="M120 145l16 3-32 5 32 5-32 5 32 5-16 3m-24 0h48" stroke="var(--faint)" />
    </>
  ),
  moore: <RowsSketch heaps={[3, 4, 6, 7]} takes={[0, 2, 0, 4]} />,
  slow: <RowsSketch heaps={[7, 5, 4, 3]} takes={[1, 0, 1, 1]} />,
  pass: (
    <>
      <RowsSketch heaps={[3, 5, 7]} />
      <circle cx="190" cy="46" r="28" fill="var(--touch)" />
      <path d="M177 35l11 11-11 11m15-22 11 11-11 11" stroke="var(--on-fill)" strokeWidth="4" />
    </>
  ),
  "scoring-nim": (
    <>
      <RowsSketch heaps={[5, 4, 2]} />
      <path
        d="M176 112l8 17 19 2-14 13 4 19-17-9-17 9 4-19-14-13 19-2z"
        fill="var(--wood)"
        stroke="var(--wood-shade)"
      />
    </>
  ),
};
