/** Moore (1910): add up each binary column on a clock of k + 1 hours. */
import { bitLength } from "../../binary";
import { choices } from "../../families/several-rows";
import type { Outcome, Play } from "../../ruleset";

export interface Clock {
  /** The power of two that the column counts. */
  readonly size: number;
  /** The rows with a 1 in it. */
  readonly rows: readonly number[];
  /** Where the hand stops. */
  readonly hour: number;
}

function rowsWith(heaps: readonly number[], size: number): number[] {
  return heaps.flatMap((heap, row) => (Math.floor(heap / size) % 2 === 1 ? [row] : []));
}

/** The columns from left to right, enough of them for a heap of `roomFor`. */
export function clocksOf(heaps: readonly number[], hours: number, roomFor = 1): Clock[] {
  const width = bitLength(Math.max(roomFor, ...heaps));
  return Array.from({ length: width }, (_, column) => {
    const size = 2 ** (width - 1 - column);
    const rows = rowsWith(heaps, size);
    return { size, rows, hour: rows.length % hours };
  });
}

/** In misère play, once no heap is above 1, the last clock must show 1 instead of 0. */
function wantedHour(heaps: readonly number[], size: number, play: Play): number {
  return Number(play === "misere" && size === 1 && heaps.every((heap) => heap <= 1));
}

export function mooreOutcome(heaps: readonly number[], k: number, play: Play): Outcome {
  const set = ({ size, hour }: Clock): boolean => hour === wantedHour(heaps, size, play);
  return clocksOf(heaps, k + 1).every(set) ? "P" : "N";
}

/** The heaps once the columns down to `size` are set. An `opened` row is already sure to shrink. */
export interface Setting {
  readonly size: number;
  readonly heaps: readonly number[];
  readonly opened: readonly number[];
}

/**
 * Every way to set the next column: clear the 1 of a row, which opens it, or write any digit in a
 * row that is open. The first changes as few rows as it can. There is always one, by Moore's proof.
 */
function* settings(before: Setting, k: number, play: Play): Iterable<Setting> {
  const size = before.size / 2;
  const { opened } = before;
  const ones = rowsWith(before.heaps, size);
  const closed = ones.filter((row) => !opened.includes(row));
  const wanted = wantedHour(before.heaps, size, play);
  for (let cleared = 0; cleared <= Math.min(closed.length, k - opened.length); cleared++) {
    const past = (closed.length - cleared) % (k + 1);
    const written = wanted >= past ? wanted - past : k + 1 - (past - wanted);
    if (written > opened.length) continue;
    for (const opening of choices(closed, cleared)) {
      for (const lit of choices(opened, written)) {
        const heaps = [...before.heaps];
        for (const row of ones) {
          if (opening.includes(row) || opened.includes(row)) heaps[row] = (heaps[row] ?? 0) - size;
        }
        for (const row of lit) heaps[row] = (heaps[row] ?? 0) + size;
        yield { size, heaps, opened: [...opened, ...opening] };
      }
    }
  }
}

/** Every way to reach a P-position by lowering at most `k` heaps, column by column. */
export function clockSettings(
  heaps: readonly number[],
  k: number,
  play: Play,
): Iterable<readonly Setting[]> {
  function* from(last: Setting, steps: readonly Setting[]): Iterable<readonly Setting[]> {
    if (last.size === 1) yield steps;
    else for (const next of settings(last, k, play)) yield* from(next, [...steps, next]);
  }
  return from({ size: 2 ** bitLength(Math.max(1, ...heaps)), heaps, opened: [] }, []);
}
