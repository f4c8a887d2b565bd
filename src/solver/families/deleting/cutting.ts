import { LIMITS } from "../../limits";
import { Refusal } from "../../refusal";
import { FULL_BUDGET } from "../../search";
import { distinctCarvings } from "./distinct";
import { countsFrom, paths } from "./paths";
import { type Carving, type Pieces, heapsAfter, isAscending, partitions } from "./pieces";

/** What one move may do. It always deletes just enough heaps to keep their number the same. */
export interface Cutting {
  /** The fewest and the most heaps that it splits. */
  readonly fewest: number;
  readonly most: number;
  /** The pieces that each is split into. */
  readonly parts: number;
  /** Whether a stick is thrown away at the cut, in which case a piece may be empty. */
  readonly discards?: boolean;
}

export function canSplit({ parts, discards }: Cutting, heap: number): boolean {
  return heap >= (discards ? 1 : parts);
}

/** The pieces of a heap that is cut after each of these many sticks. */
export function piecesAt({ discards }: Cutting, heap: number, cuts: readonly number[]): Pieces {
  const ends = [...cuts.toSorted((a, b) => a - b), heap];
  return ends.map(
    (end, index) => end - (ends[index - 1] ?? 0) - Number(discards === true && index > 0),
  );
}

function isSplit({ parts, discards = false }: Cutting, heap: number, pieces: Pieces): boolean {
  return (
    pieces.length === parts &&
    pieces.every((piece) => Number.isInteger(piece) && piece >= Number(!discards)) &&
    pieces.reduce((left, piece) => left - piece, heap) === Number(discards)
  );
}

export function isCarving(cutting: Cutting, heaps: readonly number[], move: Carving): boolean {
  const split = move.filter((pieces) => pieces.length > 1).length;
  return (
    move.length === heaps.length &&
    move.flat().length === heaps.length &&
    split >= cutting.fewest &&
    split <= cutting.most &&
    heaps.every((heap, index) => {
      const pieces = move[index] ?? [];
      return pieces.length < 2 ? (pieces[0] ?? heap) === heap : isSplit(cutting, heap, pieces);
    })
  );
}

interface Role {
  /** Nothing for a heap that is to be split. */
  readonly pieces: Pieces | undefined;
  readonly toSplit: number;
  readonly toDelete: number;
}

/** Every choice of `count` heaps to split, and of the heaps to delete for them. */
function roles(
  cutting: Cutting,
  heaps: readonly number[],
  count: number,
): Iterable<readonly Role[]> {
  const splittable = countsFrom(heaps, (heap) => canSplit(cutting, heap));
  return paths<Role>(heaps.length, (index, before) => {
    const { toSplit = count, toDelete = count * (cutting.parts - 1) } = before ?? {};
    const heap = heaps[index] ?? 0;
    const choices: Role[] = [
      { pieces: [heap], toSplit, toDelete },
      { pieces: [], toSplit, toDelete: toDelete - 1 },
    ];
    if (canSplit(cutting, heap))
      choices.unshift({ pieces: undefined, toSplit: toSplit - 1, toDelete });
    return choices.filter(
      (role) =>
        Math.min(role.toSplit, role.toDelete) >= 0 &&
        role.toSplit <= (splittable[index + 1] ?? 0) &&
        role.toSplit + role.toDelete < heaps.length - index,
    );
  });
}

/** Every move. Many heaps have more than could ever be listed, so the list ends in a refusal. */
export function* carvings(cutting: Cutting, heaps: readonly number[]): Iterable<Carving> {
  const { fewest, most, parts, discards = false } = cutting;
  let written = 0;
  for (let count = fewest; count <= most; count++) {
    for (const cast of roles(cutting, heaps, count)) {
      const moves = paths<Pieces>(heaps.length, (index) => {
        const pieces = cast[index]?.pieces;
        if (pieces) return [pieces];
        return partitions((heaps[index] ?? 0) - Number(discards), parts, Number(!discards));
      });
      for (const move of moves) {
        written += heaps.length;
        if (written > LIMITS.searchMoves) throw new Refusal("searchBudget", { ...FULL_BUDGET });
        yield move.slice();
      }
    }
  }
}

/** Whether another move, which leaves the very same heaps, is listed in this one's place. */
export function isRepeat(cutting: Cutting, heaps: readonly number[], move: Carving): boolean {
  const { fewest, most, parts } = cutting;
  const after = heapsAfter(move);
  const [first] = distinctCarvings(heaps, function* (heap, index, { made, split }) {
    const rest = heaps.length - index - 1;
    const fits = (count: number, splits: number): boolean =>
      splits <= most &&
      made + count - splits * parts <= heaps.length - fewest * parts &&
      after.length - made - count <= rest + Math.min(rest, most - splits) * (parts - 1);
    const pieces = after.slice(made, made + parts);
    if (isAscending(pieces) && isSplit(cutting, heap, pieces) && fits(parts, split + 1))
      yield pieces;
    if (after[made] === heap && fits(1, split)) yield [heap];
    if (fits(0, split)) yield [];
  });
  return move.some((pieces, index) => pieces.length !== first?.[index]?.length);
}
