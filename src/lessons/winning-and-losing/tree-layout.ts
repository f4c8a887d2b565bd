import { treeSize } from "@/solver/game-tree";
import type { Rows } from "@/solver/rows";
import { type Point, WIDTH } from "./geometry";
import { MARGIN } from "./graph-layout";
import { game, sticksIn } from "./positions";

export interface Branch extends Point {
  readonly id: number;
  readonly position: Rows;
  readonly parent: Branch | undefined;
  /** The number of moves made to get here. */
  readonly depth: number;
  /** What shapes the arrow from its parent. */
  readonly bend: Point;
}

export interface Tree {
  readonly start: Rows;
  readonly gap: number;
  readonly height: number;
  /** Parents come before their children. */
  readonly branches: readonly Branch[];
}

/** Room on the left for the number of sticks at each level. */
const GUTTER = 14;

/** A game's tree, on the same levels as its graph. Each finished game has a column to itself. */
export function layTree(start: Rows, gap: number): Tree {
  const { rules } = game;
  const top = sticksIn(start);
  const gamesFrom = (position: Rows): number => Number(treeSize(rules, position).games);
  const column = (WIDTH - GUTTER) / gamesFrom(start);
  const branches: Branch[] = [];

  const grow = (position: Rows, left: number, parent?: Branch): void => {
    const x = left + (gamesFrom(position) * column) / 2;
    const y = MARGIN + (top - sticksIn(position)) * gap;
    const bend = { x, y: (parent?.y ?? y) + gap * 0.22 };
    const depth = parent ? parent.depth + 1 : 0;
    const branch = { id: branches.length, position, parent, depth, x, y, bend };
    branches.push(branch);
    // The biggest takes go outermost, where their long arrows pass nothing.
    const side = ({ row, take }: { row: number; take: number }): number => (row ? take : -take);
    let edge = left;
    for (const move of [...rules.moves(position)].sort((a, b) => side(a) - side(b))) {
      const option = rules.apply(position, move);
      grow(option, edge, branch);
      edge += gamesFrom(option) * column;
    }
  };
  grow(start, GUTTER);
  return { start, gap, height: top * gap + 2 * MARGIN, branches };
}
