import { range } from "d3-array";
import { describe, expect, it } from "vitest";
import { subtraction } from "@/solver/games/subtraction/rules";
import { mex } from "@/solver/mex";
import { outcomeSearch } from "@/solver/search";
import { agreements, closestShift, stripOf, wind } from "@/solver/families/subtraction/windows";
import { modulusOf, residueOutcome } from "@/solver/families/subtraction/residues";
import { familySet, optionsOf, smallSetField } from "@/lessons/subtraction/games";
import { hugeField } from "@/lessons/subtraction/huge-field";
import { notebook } from "@/lessons/subtraction/notebook";

const EVERY_SET = range(1, 1024).map((bits) => range(1, 11).filter((a) => (bits >> (a - 1)) & 1));

function byDefinition(set: readonly number[], count: number): number[] {
  const values: number[] = [];
  for (const heap of range(count)) {
    values.push(mex(set.filter((take) => take <= heap).map((take) => values[heap - take]!)));
  }
  return values;
}

describe("every set that the toggles can make", () => {
  it("has the values of the definition, long after its window has returned", () => {
    for (const set of EVERY_SET) {
      expect(range(300).map(stripOf(set).at)).toEqual(byDefinition(set, 300));
    }
  });

  it("first meets an earlier window at preperiod + period, within the pigeonhole bound", () => {
    for (const set of EVERY_SET) {
      const strip = stripOf(set);
      const { from, period, width } = strip;
      const meeting = range(1, 76 - width).find(
        (start) => agreements(strip, start, closestShift(strip, start)!) === width,
      );
      expect(meeting).toBe(from + period);
      expect(closestShift(strip, from + period)).toBe(period);
      expect(from + period).toBeLessThanOrEqual((set.length + 1) ** width);
    }
  });
});

describe("the lesson's claims", () => {
  it("has two patterns in {1, 4, 10} that break, and one that fills a window", () => {
    const strip = stripOf([1, 4, 10]);
    expect([agreements(strip, 0, 5), strip.at(5), strip.at(10)]).toEqual([5, 0, 3]);
    expect([agreements(strip, 19, 3), strip.at(26), strip.at(29)]).toEqual([8, 2, 0]);
    expect(strip).toMatchObject({ from: 16, period: 11 });
  });

  it("gives the two families the verdicts of search", () => {
    const search = outcomeSearch(subtraction, "normal");
    for (const L of range(2, 22)) {
      for (const triple of [false, true]) {
        const set = familySet(L, triple);
        expect(range(130).map((heap) => residueOutcome({ L, triple }, heap))).toEqual(
          range(130).map((heap) => search({ heaps: [heap], set })),
        );
      }
    }
  });

  it("reaches a losing heap by the large move that the proof names", () => {
    for (const L of range(2, 40)) {
      const family = { L, triple: true };
      for (const r of range(L, modulusOf(family))) {
        const take = (r - L) % 2 === 0 ? L : L + 1;
        expect(take).toBeLessThanOrEqual(r);
        expect(residueOutcome(family, r - take)).toBe("P");
      }
    }
  });

  it("puts the solver's numbers in the prose", () => {
    const names = ["period", "losing", "windows", "longPeriod", "hugeTake", "twentyPeriod"];
    expect(names.map((name) => notebook.value(name))).toEqual([7, [0, 2], 256, 45, 4, 40]);
  });
});

describe("a huge heap", () => {
  it("is wound round the period once the preperiod is set aside", () => {
    const strip = stripOf([2, 4, 7]);
    expect(wind(strip, 7n).twin).toBe(7);
    expect(wind(strip, 100n)).toEqual({ laps: 30n, remainder: 2, twin: 10 });
    expect(wind(strip, 10n ** 100n).twin).toBe(10);
    expect(optionsOf([2, 4, 7], strip, 3n)).toEqual([{ take: 2, value: 0 }]);
  });

  it("is read as digits or a power of ten, and bad input is refused", () => {
    expect(hugeField.write(hugeField.read("1000000000000000"))).toBe("10^15");
    expect(hugeField.read(" 10 ^ 15")).toBe(10n ** 15n);
    for (const text of ["", "-1", "1.5", "10^1000"]) expect(() => hugeField.read(text)).toThrow();
    for (const text of ["", "0", "11", "squares"]) expect(() => smallSetField.read(text)).toThrow();
  });
});
