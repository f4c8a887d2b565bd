import { range, sum } from "d3-array";
import { type CSSProperties, type MouseEvent, type ReactElement, memo } from "react";
import { dependsOnEnding } from "@/solver/big-rows";
import { PLAYS } from "@/solver/ruleset";
import styles from "./EndingsMap.module.css";
import { type Heaps, POSITIONS, PUZZLE, loses, same } from "./positions";
import { useText } from "./text";

const DOWN = PUZZLE.heaps[2] + 1;
const ACROSS = PUZZLE.heaps[3] + 1;
const CELL = 20;

const corner = ([, , down = 0, across = 0]: Heaps): [number, number] => [
  across * CELL,
  down * CELL,
];
const square = (heaps: Heaps): string =>
  `M${corner(heaps).join()}m4.5,3h11l1.5,1.5v11l-1.5,1.5h-11l-1.5-1.5v-11z`;
const ring = (heaps: Heaps): string =>
  `M${corner(heaps).join()}m5,10a5,5 0 0 0 10,0a5,5 0 0 0 -10,0z`;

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

interface MarksProps {
  readonly first: number;
  readonly second: number;
  readonly faceDown: boolean;
}

/** Marks that never turn share two paths. The rest have two faces, and CSS shows one of them. */
const Marks = memo(function Marks({ first, second, faceDown }: MarksProps) {
  const here = POSITIONS.filter(([a, b]) => a === first && b === second);
  const hidden = here.find((heaps) => faceDown && same(heaps, PUZZLE.heaps));
  const still = here.filter((heaps) => heaps !== hidden && !dependsOnEnding(heaps));
  const turning = here.filter(dependsOnEnding);
  // They fill the top left corner of a block, so one outline holds them all.
  const farthest = turning.at(-1);
  const losing = still.filter((heaps) => loses("normal", heaps));
  const winning = still.filter((heaps) => !loses("normal", heaps));
  return (
    <>
      {farthest && (
        <rect
          className={styles.turned}
          width={corner(farthest)[0] + CELL}
          height={corner(farthest)[1] + CELL}
          rx={5}
        />
      )}
      {turning.map((heaps) => (
        <g key={heaps.join()} style={{ "--wait": `${sum(heaps) * 110}ms` } as CSSProperties}>
          {PLAYS.map((play) => (
            <path
              key={play}
              data-face={play}
              className={loses(play, heaps) ? styles.square : styles.ring}
              d={(loses(play, heaps) ? square : ring)(heaps)}
            />
          ))}
        </g>
      ))}
      <path className={styles.square} d={losing.map(square).join("")} />
      <path className={styles.ring} d={winning.map(ring).join("")} />
      {hidden && (
        <text className={styles.hidden} x={corner(hidden)[0] + 10} y={corner(hidden)[1] + 16}>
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
  const current = at !== undefined;
  const [x, y] = corner(at ?? []);
  const ticks = (count: number, row: number): ReactElement[] =>
    range(count).map((size) => (
      <span key={size} data-current={at?.[row] === size || undefined}>
        {size}
      </span>
    ));
  return (
    <div className={styles.block} aria-hidden="true">
      <span className={styles.name} data-current={current || undefined}>
        {t("map.block", { first, second })}
      </span>
      <span className={styles.columns}>{ticks(ACROSS, 3)}</span>
      <span className={styles.rows}>{ticks(DOWN, 2)}</span>
      <svg viewBox={`0 0 ${ACROSS * CELL} ${DOWN * CELL}`} data-block={`${first},${second}`}>
        <Marks {...marks} />
        {current && (
          <rect className={styles.cursor} x={x} y={y} width={CELL} height={CELL} rx={4} />
        )}
      </svg>
    </div>
  );
});
