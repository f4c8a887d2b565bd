import type { Take } from "@/solver/rows";
import type { RowsTable } from "./use-rows-input";

type Table = Pick<RowsTable, "heaps" | "allows">;

function movesIn({ heaps, allows }: Table, row: number): Take[] {
  return Array.from({ length: heaps[row] ?? 0 }, (_, index) => ({ row, take: index + 1 })).filter(
    allows,
  );
}

function nearestIn(table: Table, row: number, take: number): Take | undefined {
  const moves = movesIn(table, row);
  return moves.findLast((move) => move.take <= take) ?? moves[0];
}

/** The legal move closest to `wanted`, for the keyboard to rest on. */
export function settle(table: Table, wanted: Take): Take | undefined {
  const rows = [...table.heaps.keys()].sort(
    (a, b) => Math.abs(a - wanted.row) - Math.abs(b - wanted.row),
  );
  for (const row of rows) {
    const move = nearestIn(table, row, wanted.take);
    if (move) return move;
  }
  return undefined;
}

/** Where a key takes the cursor, or nothing for a key that is not the board's. */
export function steer(table: Table, from: Take, key: string): Take | undefined {
  const here = movesIn(table, from.row);
  const rows = (): Take[] =>
    table.heaps.flatMap((_, row) => nearestIn(table, row, from.take) ?? []);
  switch (key) {
    case "ArrowLeft":
      return here.find(({ take }) => take > from.take) ?? from;
    case "ArrowRight":
      return here.findLast(({ take }) => take < from.take) ?? from;
    case "Home":
      return here.at(-1);
    case "End":
      return here[0];
    case "ArrowUp":
      return rows().findLast(({ row }) => row < from.row) ?? from;
    case "ArrowDown":
      return rows().find(({ row }) => row > from.row) ?? from;
    default:
      return undefined;
  }
}
