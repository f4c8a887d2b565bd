import { range } from "d3-array";
import { format } from "prettier";
import { expect, test } from "vitest";
import { mex } from "@/solver/mex";
import { byLastDigit, census, coldHeaps } from "@/solver/families/subtraction/census";
import { halvingTrace } from "@/solver/families/subtraction/halving-trace";
import { subtractionValues } from "@/solver/families/subtraction/values";
import { GAME, MILLION, NEAR_VALUES, castersOf, heapsOf } from "@/lessons/squares/game";
import { jobs } from "@/lessons/squares/jobs";
import { COLUMNS, pictureOf } from "@/lessons/squares/picture";
import { SPANS, panned, spanOf, within, zoomed } from "@/lessons/squares/view";

const values = subtractionValues("squares", MILLION);
const cold = coldHeaps(values);

test("the stored survey is the solver's", async () => {
  const survey = {
    growth: range(1, 19).map((third) => {
      const { to, cold, largest } = census(values, 0, Math.round(10 ** (third / 3)));
      return { to, cold, largest };
    }),
    digits: range(2, 7).map((power) => ({
      to: 10 ** power,
      counts: byLastDigit(coldHeaps(values, 10 ** power)).map(({ length }) => length),
    })),
    endingInSix: byLastDigit(cold)[6],
  };
  expect(survey.growth.at(-1)).toEqual({ to: MILLION, cold: 13_952, largest: 168 });
  expect(survey.endingInSix).toEqual([11_356]);
  await expect(
    await format(JSON.stringify(survey), { parser: "json", printWidth: 100 }),
  ).toMatchFileSnapshot("../../src/lessons/squares/million.json");
});

test("values, shadows and winning moves agree with search", () => {
  const searched: number[] = [];
  for (const heap of range(NEAR_VALUES.length)) {
    const options = range(1, Math.floor(Math.sqrt(heap)) + 1).map((k) => searched[heap - k * k]!);
    searched.push(mex(options));
    const wins = options.filter((value) => value === 0).length;
    expect(castersOf(heap)).toHaveLength(wins);
    expect(GAME.winningMoves(heapsOf(heap))).toHaveLength(wins);
  }
  expect(Array.from(NEAR_VALUES)).toEqual(searched);
});

test("no two cold heaps differ by a square, and there are as many as the theorem says", () => {
  const clashes = cold.filter((heap) => {
    for (let k = 1; k * k <= heap; k++) if (values[heap - k * k] === 0) return true;
    return false;
  });
  expect(clashes).toEqual([]);
  let count = 0;
  const short = values.findIndex((value, n) => {
    if (value === 0) count++;
    return count < (n + 1) / (Math.sqrt(n) + 1);
  });
  expect(short).toBe(-1);
});

test("each coefficient of a product counts the shadows from the lower half", () => {
  for (const frame of halvingTrace("squares", 31, 8)) {
    if (frame.kind !== "convolve") continue;
    const { start, middle, end, counts } = frame;
    expect(Array.from(counts)).toEqual(
      range(middle, end).map((n) => castersOf(n).filter((c) => c >= start && c < middle).length),
    );
  }
});

test("every view stays inside the table, and its picture counts each heap once", () => {
  for (const level of range(SPANS.length)) {
    const edge = within({ from: MILLION, level });
    expect(panned(edge, 1)).toEqual(edge);
    for (const view of [edge, zoomed(edge, 1), zoomed(edge, -1, 0.3)]) {
      const picture = pictureOf(values, view.from, spanOf(view));
      expect(picture.to).toBeLessThanOrEqual(MILLION);
      expect(picture).toMatchObject(census(values, view.from, picture.to));
      if (picture.pixels) expect(picture.pixels.subarray(0, 4 * COLUMNS).some(Boolean)).toBe(true);
    }
  }
});

test("the three methods finish a race with the same table", () => {
  const laps = (["loop", "sieve", "halving"] as const).map((method) =>
    jobs.lap({ method, measure: "grundy", to: 1000, press: 1 }, () => undefined),
  );
  expect(new Set(laps.map(({ checksum }) => checksum)).size).toBe(1);
});
