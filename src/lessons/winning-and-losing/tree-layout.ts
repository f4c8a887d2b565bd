import { hierarchy, partition } from "d3-hierarchy";
import type { Rows, Take } from "@/solver/rows";
import { MARGIN, type Point, WIDTH } from "./geometry";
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

/** The biggest takes go outermost, where their long arrows pass nothing. */
function optionsOf(position: Rows): Rows[] {
  const side = ({ row, take }: Take): number => (row ? take : -take);
  const moves = [...game.rules.moves(position)].sort((a, b) => side(a) - side(b));
  return moves.map((move) => game.rules.apply(position, move));
}

/** A game's tree, on the same levels as its graph. Each finished game has a column to itself. */
export function layTree(start: Rows, gap: number): Tree {
  const top = sticksIn(start);
  const root = partition<Rows>().size([WIDTH - GUTTER, 1])(hierarchy(start, optionsOf).count());
  const branches = new Map<unknown, Branch>();
  root.eachBefore((node) => {
    const { data: position, depth, x0, x1 } = node;
    const parent = branches.get(node.parent);
    const [x, y] = [GUTTER + (x0 + x1) / 2, MARGIN + (top - sticksIn(position)) * gap];
    const bend = { x, y: (parent?.y ?? y) + gap * 0.28 };
    branches.set(node, { id: branches.size, position, parent, depth, x, y, bend });
  });
  return { start, gap, height: top * gap + 2 * MARGIN, branches: [...branches.values()] };
}
