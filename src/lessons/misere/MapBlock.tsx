import { range, sum } from "d3-array";
import { type MouseEvent, type ReactElement, memo } from "react";
import { dependsOnEnding } from "@/solver/big-rows";
import { PLAYS, type Play } from "@/solver/ruleset";
import { cssVars } from "@/kit/layout/Box";
import { Note } from "@/kit/layout/layout";
import { type Paint, Path } from "@/kit/plot/Path";
import styles from "./EndingsMap.module.css";
import { type Heaps, POSITIONS, PUZZLE, loses, same } from "./positions";
import { useText } from "./text";

// The kit's `Grid` would draw a block, but its scales would take this lesson past its weight.
const DOWN = PUZZLE.heaps[2] + 1;
const ACROSS = PUZZLE.heaps[3] + 1;
const SQUARE = "m.13.13h.74v.74h-.74z";
const RING = "m.25.5a.25.25 0 1 0 .5 0a.25.25 0 1 0-.5 0";

const corner = ([, , down = 0, across = 0]: Heaps): string => `M${across} ${down}`;

/** The position under a pointer, if it is over a block. */
export function positionAt({ target, clientX, clientY }: MouseEvent): Heaps | undefined {
  const block = (target as Element).closest<SVGElement>("[data-block]");
  if (!block) return undefined;
  const { left, top, width, height } = block.getBoundingClientRect();
  const cell = (share: number, count: number): number =>
    Math.max(0, Math.min(count - 1, Math.floor(share * count)));
  return [
    ...String(block.dataset.block).split(",").map(Number),
    cell((clientY - top) / height, DOWN),
    cell((clientX - left) / width, ACROSS),
  ];
}

function Verdicts({ of, play, ...paint }: Paint & { of: Heaps[]; play: Play }): ReactElement {
  const marks = (losing: boolean, shape: string): string =>
    of.flatMap((heaps) => (loses(play, heaps) === losing ? corner(heaps) + shape : [])).join("");
  return (
    <>
      <Path fill="lose" d={marks(true, SQUARE)} {...paint} />
      <Path stroke="win-line" strokeWidth={0.06} d={marks(false, RING)} {...paint} />
    </>
  );
}

interface MarksProps {
  readonly first: number;
  readonly second: number;
  readonly faceDown: boolean;
}

/** Marks that never turn share two paths. The rest have two faces, and CSS shows one of them. */
const Marks = memo(function Marks({ first, second, faceDown }: MarksProps) {
  const here = POSITIONS.filter(([a, b]) => a === first && b === second);
  const hidden = here.find((heaps) => faceDown && same(heaps, PUZZLE.heaps));
  const turning = here.filter(dependsOnEnding);
  return (
    <>
      {/* They are the four in the top left corner, so one outline holds them all. */}
      {turning.length > 0 && (
        <Path className={styles.turned} fill="wash" stroke="ink" d="M0 0h2v2h-2z" />
      )}
      {turning.map((heaps) => (
        <g key={heaps.join()} style={cssVars({ wait: `${sum(heaps) * 110}ms` })}>
          {PLAYS.map((play) => (
            <Verdicts key={play} of={[heaps]} play={play} data-face={play} />
          ))}
        </g>
      ))}
      <Verdicts
        of={here.filter((heaps) => heaps !== hidden && !dependsOnEnding(heaps))}
        play="normal"
      />
      {hidden && (
        <text
          x={ACROSS - 0.5}
          y={DOWN - 0.2}
          fill="currentColor"
          fontSize={0.9}
          fontWeight={700}
          textAnchor="middle"
        >
          ?
        </text>
      )}
    </>
  );
});

interface BlockProps extends MarksProps {
  /** The cursor, while it is in this block. */
  readonly at: Heaps | undefined;
}

/** The positions that share their first two rows: row 3 runs down it, and row 4 across. */
export const MapBlock = memo(function MapBlock({ at, ...marks }: BlockProps) {
  const t = useText();
  const { first, second } = marks;
  const name = t("map.block", { first, second });
  const sizes = (count: number, row: number): ReactElement[] =>
    range(count).map((size) =>
      at?.[row] === size ? <b key={size}>{size}</b> : <span key={size}>{size}</span>,
    );
  return (
    <div className={styles.block} aria-hidden="true">
      <Note className={styles.name} size="xs">
        {at ? <b>{name}</b> : name}
      </Note>
      <Note className={styles.columns} size="xs">
        {sizes(ACROSS, 3)}
      </Note>
      <Note className={styles.rows} size="xs">
        {sizes(DOWN, 2)}
      </Note>
      <svg viewBox={`0 0 ${ACROSS} ${DOWN}`} data-block={`${first},${second}`}>
        <Marks {...marks} />
        {at && <Path stroke="touch" width={2.5} d={`${corner(at)}h1v1h-1z`} />}
      </svg>
    </div>
  );
});
