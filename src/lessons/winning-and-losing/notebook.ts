import { defineNotebook, input } from "@/state/notebook";
import { box } from "@/solver/box";
import { heapsField, inNumbers } from "@/solver/input/fields";
import { SECONDS, gamesFrom, spaced } from "./counts";
import { PUZZLE } from "./positions";

const SCALES = ["hundreds", "thousands", "millions", "billions"];

export const notebook = defineNotebook(
  { rows: input(heapsField(inNumbers, { rows: { most: 4 }, sticks: { most: 7 } }), [2, 3, 4]) },
  {
    games: ({ rows }) => spaced(gamesFrom(rows)),
    puzzleGames: () => spaced(gamesFrom(PUZZLE.heaps)),
    puzzleScale: () =>
      SCALES[Math.floor(Math.log10(Number(gamesFrom(PUZZLE.heaps))) / 3)] ?? "more",
    puzzleYears: () => Math.round(Number(gamesFrom(PUZZLE.heaps)) / SECONDS.year),
    puzzlePositions: () => box(PUZZLE.heaps).length,
    // Zermelo's theorem, which the lesson proves.
    undecided: () => "no",
  },
);
