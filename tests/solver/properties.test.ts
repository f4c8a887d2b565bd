import fc from "fast-check";
import { expect, test } from "vitest";
import { bundlesOf, columnsOf } from "@/solver/bundles";
import { gameOf } from "@/solver/game";
import { nimCounting } from "@/solver/games/nim/rules";
import { oneRow, oneRowCounting } from "@/solver/games/one-row/rules";
import { inBigints } from "@/solver/input/fields";
import { nimSum } from "@/solver/nim-sum";
import { Refusal, attempt } from "@/solver/refusal";
import { PLAYS } from "@/solver/ruleset";
import { solve } from "@/solver/solve";

fc.configureGlobal({ seed: 1901, numRuns: 500 });

const nim = nimCounting(inBigints);
const limited = oneRowCounting(inBigints);
const anyHeap = fc.oneof(fc.bigInt(0n, 4n), fc.bigInt(0n, 10n ** 40n));
const anyHeaps = fc.array(anyHeap, { minLength: 1, maxLength: 8 });
const anyMax = anyHeap.map((heap) => heap + 1n);
const anyPlay = fc.constantFrom(...PLAYS);
const total = (sizes: bigint[]) => sizes.reduce((sum, size) => sum + size, 0n);

test.each([
  ["nim", nim as unknown as typeof limited],
  ["one-row", limited],
])(
  "in %s, winning moves exist just where the mover wins, are legal and leave a loss",
  (_, rules) => {
    fc.assert(
      fc.property(anyHeaps, anyMax, anyPlay, (heaps, max, play) => {
        const game = gameOf(rules, play);
        const position = { heaps, max };
        const moves = game.winningMoves(position);
        expect(moves.length > 0).toBe(game.outcome(position) === "N" && total(heaps) > 0n);
        for (const move of moves) {
          expect(rules.allows(position, move)).toBe(true);
          expect(game.outcome(rules.apply(position, move))).toBe("P");
          expect(rules.notation.read(rules.notation.write(move))).toEqual(move);
        }
      }),
    );
  },
);

test("the order of the rows, and empty rows, change neither the key nor the outcome", () => {
  fc.assert(
    fc.property(anyHeaps, anyPlay, (heaps, play) => {
      const [one, other] = [{ heaps }, { heaps: [0n, ...heaps].reverse() }];
      expect(nim.key(other)).toBe(nim.key(one));
      expect(gameOf(nim, play).outcome(other)).toBe(gameOf(nim, play).outcome(one));
    }),
  );
});

test("a move is allowed exactly when it is listed", () => {
  const small = fc.integer({ min: -1, max: 7 });
  const rows = fc.array(fc.nat(6), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(rows, fc.integer({ min: 1, max: 7 }), small, small, (heaps, max, row, take) => {
      const listed = [...oneRow.moves({ heaps, max })].some(
        (move) => move.row === row && move.take === take,
      );
      expect(oneRow.allows({ heaps, max }, { row, take })).toBe(listed);
    }),
  );
});

test("bundles add up to their heap, and the unpaired ones to the nim-sum", () => {
  fc.assert(
    fc.property(anyHeaps, (heaps) => {
      expect(heaps.map((heap) => total(bundlesOf(heap)))).toEqual(heaps);
      const unpaired = columnsOf(heaps).filter(({ alone }) => alone !== undefined);
      expect(total(unpaired.map(({ size }) => size))).toBe(nimSum(heaps));
    }),
  );
});

test("heaps survive being written and read, with any separator", () => {
  const separator = fc.constantFrom(",", ", ", " ", ";", "-", "\t", "\r\n", "，");
  fc.assert(
    fc.property(anyHeaps, separator, (heaps, between) => {
      const field = nim.fields.heaps;
      expect(field.read(field.write(heaps).replaceAll(",", between))).toEqual(heaps);
    }),
  );
});

test("any value in any field gets an answer that JSON can carry, or a refusal", () => {
  const typed = fc.string({ unit: fc.constantFrom(...'0123456789 ,;.-e()"') });
  const value = fc.oneof(typed, fc.jsonValue(), fc.array(fc.double()));
  fc.assert(
    fc.property(fc.constantFrom("game", "heaps", "max", "play"), value, (field, raw) => {
      const result = attempt(() => solve({ game: "one-row", heaps: [5], max: 2, [field]: raw }));
      expect(result instanceof Refusal || /"outcome":"[PN]"/.test(JSON.stringify(result))).toBe(
        true,
      );
    }),
  );
});
