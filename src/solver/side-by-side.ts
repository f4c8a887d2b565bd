import { heapsField, inNumbers } from "./input/fields";
import { mex } from "./mex";
import { nimSum } from "./nim-sum";
import { Refusal, excerpt } from "./refusal";
import type { Ruleset } from "./ruleset";

/** A small game whose positions, its spots, are numbered so that every move goes to a lower one. */
export interface SmallGame {
  /** For each spot, the spots one move away. */
  readonly options: readonly (readonly number[])[];
  readonly values: readonly number[];
}

function smallGame(spots: number, optionsOf: (spot: number) => number[]): SmallGame {
  const options = Array.from({ length: spots }, (_, spot) => optionsOf(spot));
  const values: number[] = [];
  for (const reached of options) values.push(mex(reached.map((spot) => values[spot] ?? 0)));
  return { options, values };
}

/** Count down by one of `steps`, never past 0. */
export function countdown(from: number, steps: readonly number[]): SmallGame {
  return smallGame(from + 1, (spot) => steps.map((step) => spot - step).filter((to) => to >= 0));
}

/** A king steps left, down, or both. Squares are numbered along each rank, from the bottom left. */
export function cornerKing(files: number, ranks: number): SmallGame {
  return smallGame(files * ranks, (spot) =>
    (spot % files > 0 ? [1, files, files + 1] : [files])
      .map((step) => spot - step)
      .filter((to) => to >= 0),
  );
}

/** Where each game of a sum stands. */
export interface Spots {
  readonly spots: readonly number[];
}

/** In the game at index `part`, move to the spot `to`. */
export interface Step {
  readonly part: number;
  readonly to: number;
}

/** The Nim heap that each game equals. */
export function heapsOf(games: readonly SmallGame[], { spots }: Spots): number[] {
  return games.map(({ values }, part) => values[spots[part] ?? 0] ?? 0);
}

/** A move from `spot` to a position worth `value`. Every value below the spot's own has one. */
export function spotWorth(game: SmallGame, spot: number, value: number): number | undefined {
  return game.options[spot]?.find((to) => game.values[to] === value);
}

/** The sum of different games: a move is one move in one of them. */
export function sideBySide(games: readonly SmallGame[]): Ruleset<Spots, Step> {
  const list = heapsField(inNumbers, { rows: { least: games.length, most: games.length } });
  const optionsIn = ({ spots }: Spots, part: number): readonly number[] =>
    games[part]?.options[spots[part] ?? 0] ?? [];
  const grundy = (position: Spots): bigint => nimSum(heapsOf(games, position));
  return {
    id: "side-by-side",
    fields: {
      spots: {
        read(raw) {
          const spots = list.read(raw);
          for (const [part, spot] of spots.entries()) {
            const most = (games[part]?.values.length ?? 0) - 1;
            if (spot > most) throw new Refusal("tooLarge", { text: excerpt(spot), most });
          }
          return spots;
        },
        write: (spots) => list.write(spots),
      },
    },
    moves: (position) =>
      games.flatMap((_, part) => optionsIn(position, part).map((to) => ({ part, to }))),
    allows: (position, { part, to }) => optionsIn(position, part).includes(to),
    apply: ({ spots }, { part, to }) => ({ spots: spots.with(part, to) }),
    key: ({ spots }) => spots.join(","),
    // "2-5" is "in game 2, move to spot 5".
    notation: {
      read(raw) {
        const [, part, to] = /^(\d{1,4})-(\d{1,4})$/.exec(String(raw)) ?? [];
        if (part === undefined) throw new Refusal("notAMove", { text: excerpt(raw) });
        return { part: Number(part) - 1, to: Number(to) };
      },
      write: ({ part, to }) => `${part + 1}-${to}`,
    },
    // Sprague (1935) and Grundy (1939).
    formula: {
      covers: (_, play) => play === "normal",
      outcome: (position) => (grundy(position) === 0n ? "P" : "N"),
      grundy,
    },
  };
}
