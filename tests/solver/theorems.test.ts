import { describe, expect, test } from "vitest";
import { box } from "@/solver/box";
import { cash } from "@/solver/games/cash/rules";
import { fibonacci } from "@/solver/games/fibonacci/rules";
import { fibonacciGrundy } from "@/solver/games/fibonacci/values";
import { josephus } from "@/solver/games/josephus/rules";
import { heapLimit } from "@/solver/families/limited-heaps";
import { maximum, maximumValues } from "@/solver/games/maximum/rules";
import { minimum } from "@/solver/games/minimum/rules";
import { readCap, turnCap } from "@/solver/games/turn-cap/rules";
import { weightedValues } from "@/solver/games/weighted/values";
import { PLAYS } from "@/solver/ruleset";
import { grundySearch, outcomeSearch } from "@/solver/search";
import { cashMap } from "@/solver/games/cash/map";
import { subtractionPeriod, subtractionValues } from "@/solver/families/subtraction/values";
import { CHECKED_CASH, cashOutcome, cashThresholds, cashZone } from "@/solver/games/cash/theorem";
import {
  CHECKED_FIBONACCI,
  fibonacciOutcome,
  smallFibonacciValue,
  twoHeapOutcome,
} from "@/solver/games/fibonacci/theorem";
import {
  eliminationOrder,
  josephusGrundy,
  josephusOutcome,
  outlasting,
} from "@/solver/games/josephus/theorem";
import {
  atLeastHalfValue,
  firstOccurrences,
  heapWithValues,
  maximumRecurrence,
  underHalfValue,
  upToHalfValue,
} from "@/solver/games/maximum/theorem";
import {
  CHECKED_L,
  familyOf,
  modulusOf,
  residueOutcome,
} from "@/solver/families/subtraction/residues";
import { bandsUpTo, countingBand } from "@/solver/games/turn-cap/theorem";
import { weightedOutcome } from "@/solver/games/weighted/theorem";
import { FIBONACCI, zeckendorf } from "@/solver/games/fibonacci/zeckendorf";

const range = (least: number, most: number) =>
  Array.from({ length: most - least + 1 }, (_, index) => least + index);
const pairs = (a: number, b: number) => box([a, b]) as [number, number][];
const verdict = (value: number | undefined) => (value === 0 ? "P" : "N");
const setsUpTo = (most: number) =>
  range(2, most).flatMap((L) => [
    [1, L],
    [1, L, L + 1],
  ]);

test("the residue rule holds for every heap of every checked set, by a proved period", () => {
  for (const set of setsUpTo(CHECKED_L)) {
    const family = familyOf(set)!;
    const { period, from, proved } = subtractionPeriod(set)!;
    const values = subtractionValues(set, from + 2 * period);
    expect([proved, period % modulusOf(family)]).toEqual([true, 0]);
    expect(values.every((value, heap) => verdict(value) === residueOutcome(family, heap))).toBe(
      true,
    );
  }
  expect([[1], [2, 3], [1, 3, 5], [1, 2, 3, 4]].filter(familyOf)).toEqual([]);
});

describe("NIM with Cash", () => {
  test.each(PLAYS)("the map equals the search in %s play", (play) => {
    for (const set of [
      [1, 3, 4],
      [2, 5],
    ]) {
      const [map, search] = [cashMap(set, 14, play), outcomeSearch(cash, play)];
      const wrong = box([14, 15, 15]).filter(
        ([n, d, e]) => map(n!, [d!, e!]) !== search({ heaps: [n!], set, cash: [d!, e!] }),
      );
      expect(wrong).toEqual([]);
    }
  });

  test.each(setsUpTo(CHECKED_CASH.L).map((set) => [set]))("the zones decide %j", (set) => {
    const [family, map] = [familyOf(set)!, cashMap(set, CHECKED_CASH.heap)];
    const wrong = [];
    for (let n = 0; n <= CHECKED_CASH.heap; n++) {
      for (let d = 0; d <= n + 1; d++) {
        for (let e = 0; e <= n + 1; e++) {
          if (cashOutcome(family, n, [d, e]) !== map(n, [d, e])) wrong.push([n, d, e]);
        }
      }
    }
    expect(wrong.slice(0, 5)).toEqual([]);
  });

  test("with {1,3,4} and 14 stones, equal purses of 8 lose, 9 win and 10 lose", () => {
    const family = familyOf([1, 3, 4])!;
    expect(cashThresholds(family, 14)).toEqual({ U: 10, V: 10 });
    expect([8, 9, 10].map((d) => cashOutcome(family, 14, [d, d]))).toEqual(["P", "N", "P"]);
    expect([4, 9, 10].map((d) => cashZone(family, 14, [d, d]))).toEqual([
      "poor",
      "staircase",
      "bothRich",
    ]);
  });
});

describe("Fibonacci Nim", () => {
  test("Zeckendorf terms add up, and no two are consecutive", () => {
    for (const n of [...range(0, 300), 10 ** 15, Number.MAX_SAFE_INTEGER]) {
      const places = zeckendorf(n).map((term) => FIBONACCI.lastIndexOf(term));
      expect(places.reduce((sum, place) => sum + FIBONACCI[place]!, 0)).toBe(n);
      expect(places.every((place, index) => place >= (places[index - 1] ?? 0) + 2)).toBe(true);
    }
  });

  test("the triangle equals the search", () => {
    const search = grundySearch(fibonacci);
    expect(
      pairs(50, 51).filter(([n, cap]) => fibonacciGrundy(n, cap) !== search({ heaps: [n], cap })),
    ).toEqual([]);
  });

  test("the outcome and the values up to 3 follow from the Zeckendorf terms", () => {
    const wrong = range(0, CHECKED_FIBONACCI.values).filter((n) =>
      range(0, n + 1).some((cap) => {
        const value = fibonacciGrundy(n, cap);
        return (
          fibonacciOutcome(n, cap) !== verdict(value) ||
          (smallFibonacciValue(n, cap) ?? 4) !== Math.min(value, 4)
        );
      }),
    );
    expect(wrong).toEqual([]);
  });

  test("starting values other than at Fibonacci numbers never fall", () => {
    const starts = range(1, CHECKED_FIBONACCI.values).map((n) => fibonacciGrundy(n, n - 1));
    expect(starts.slice(0, 13)).toEqual([0, 0, 0, 3, 0, 4, 4, 0, 5, 5, 5, 6, 0]);
    expect(starts.filter(Boolean)).toEqual(starts.filter(Boolean).sort((a, b) => a - b));
  });

  test("two heaps are lost exactly when the cap is below their least winning take", () => {
    const most = CHECKED_FIBONACCI.twoHeaps;
    const least = range(0, most).map((): number[] => []);
    // The theorem sees a cap only through the Fibonacci numbers on either side of it.
    const caps = [...FIBONACCI.slice(2, 16).flatMap((F) => [F - 1, F]), 10 ** 15];
    const wrong = pairs(most, most).filter(([a, b]) => {
      const wins = (take: number) =>
        2 * take < (least[a - take]?.[b] ?? 0) || 2 * take < (least[a]![b - take] ?? 0);
      const take = (least[a]![b] = range(1, Math.max(a, b)).find(wins) ?? Infinity);
      return caps.some((cap) => twoHeapOutcome(a, b, cap) !== (cap < take ? "P" : "N"));
    });
    expect(wrong).toEqual([]);
  });
});

describe("Maximum and Minimum Nim", () => {
  test.each(["(n-1)/2", "n/2", "sqrt(n)", "n/3", "4", "n"])(
    "the recurrence holds for %s, and is fractal",
    (limit) => {
      const values = maximumRecurrence(heapLimit(limit), 2000)!;
      const search = grundySearch(maximum);
      expect(values.slice(0, 151)).toEqual(range(0, 150).map((n) => search({ heaps: [n], limit })));
      expect(values).toEqual([...maximumValues(limit, 2000)]);
      const first = firstOccurrences(values);
      const rest = values.filter((_, n) => !first[n]);
      expect(rest).toEqual(values.slice(0, rest.length));
    },
  );

  test.each(["n mod 5", "2 floor(n/4)"])("the recurrence declines %s", (limit) => {
    expect(maximumRecurrence(heapLimit(limit), 20)).toBeUndefined();
  });

  test("the closed forms equal the search, and two values name their heap", () => {
    const [most, least] = [grundySearch(maximum), grundySearch(minimum)];
    for (const n of range(1, 500)) {
      const g = most({ heaps: [n], limit: "(n-1)/2" });
      const h = least({ heaps: [n], limit: "(n-1)/2" });
      expect([
        underHalfValue(n),
        upToHalfValue(n),
        atLeastHalfValue(n),
        heapWithValues(g, h),
      ]).toEqual([g, most({ heaps: [n], limit: "n/2" }), h, n]);
    }
  });
});

describe("the turn cap", () => {
  test.each(["k", "2k", "k*k", "3", "ceil(k/2)", "2**(k-1)"])(
    "bands are the losses of %s",
    (limit) => {
      const search = outcomeSearch(turnCap, "normal");
      for (const turn of range(1, 6)) {
        const banded = bandsUpTo(readCap(limit).at, turn, 120)!.flatMap(({ least, most }) =>
          range(least, Math.min(most, 120)),
        );
        expect(banded).toEqual(
          range(0, 120).filter((x) => search({ heaps: [x], limit, turn }) === "P"),
        );
      }
    },
  );

  test("the closed form is the sum, and a falling cap is declined", () => {
    const bands = bandsUpTo((k) => k, 3, 10_000)!;
    expect(bands).toEqual(bands.map((_, n) => countingBand(n, 3)));
    expect(bandsUpTo(readCap("9-k").at, 1, 50)).toBeUndefined();
  });
});

test("the three weighted families are the losing positions", () => {
  const values = weightedValues(130, 130);
  expect(
    pairs(130, 130).filter(([h, l], cell) => weightedOutcome(h, l) !== verdict(values[cell])),
  ).toEqual([]);
});

test("Josephus values equal the search, and count who outlasts 2y + 1", () => {
  const search = grundySearch(josephus);
  const wrong = pairs(100, 100).filter(([x, y]) => {
    const value = search({ heaps: [x, y] });
    return (
      josephusGrundy(x, y) !== value ||
      josephusOutcome(x, y) !== verdict(value) ||
      outlasting(x, y) !== (x >= 2 * y ? value : undefined)
    );
  });
  expect(wrong).toEqual([]);
  expect(eliminationOrder(7)).toEqual([2, 4, 6, 1, 5, 3, 7]);
});

test.each([
  () => residueOutcome({ L: CHECKED_L + 1, triple: false }, 5),
  () => cashOutcome({ L: CHECKED_CASH.L + 1, triple: true }, 5, [1, 1]),
  () => cashOutcome({ L: 3, triple: true }, CHECKED_CASH.heap + 1, [1, 1]),
  () => smallFibonacciValue(CHECKED_FIBONACCI.values + 1, 1),
  () => twoHeapOutcome(1, CHECKED_FIBONACCI.twoHeaps + 1, 1),
])("unproved formula %# refuses beyond what is checked", (ask) => {
  expect(ask).toThrow("unchecked");
});
