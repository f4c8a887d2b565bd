import { expect, test } from "vitest";
import { box } from "@/solver/box";
import { rounded } from "@/solver/decimal";
import { scoringSubtraction } from "@/solver/games/scoring-octal/theorem";
import { takesOf, totalsOf } from "@/solver/games/scoring-octal/race";
import { GAME, SET, kayles, leadOf } from "@/lessons/scoring-play/game";

const SETS = box(Array<number>(8).fill(1))
  .map((members) => members.flatMap((member, index) => (member ? [index + 1] : [])))
  .filter((set) => set.length > 0);

test("for every set within 1 to 8, leads are small, repeat by 2s, and end in greed by 2s²", () => {
  for (const set of SETS) {
    const s = Math.max(...set);
    const { lead, period, from, traps } = scoringSubtraction(set);
    const plain: number[] = [];
    for (let heap = 0; heap < 260; heap++) {
      const options = set.filter((take) => take <= heap).map((take) => take - plain[heap - take]);
      plain.push(options.length > 0 ? Math.max(...options) : 0);
    }
    expect(plain.map((_, heap) => lead(heap))).toEqual(plain);
    expect(plain.every((value) => value >= 0 && value <= s)).toBe(true);
    expect((2 * s) % period).toBe(0);
    expect(from === 0 || plain[from - 1] !== plain[from - 1 + period]).toBe(true);

    const mistakes = [...plain.keys()].filter((heap) => {
      const most = set.findLast((take) => take <= heap);
      return most !== undefined && most - plain[heap - most] < plain[heap];
    });
    expect(traps).toEqual(mistakes);
    expect(Math.max(0, ...mistakes)).toBeLessThan(2 * s * s);
  }
});

test("taking 4 or 5 settles from 27, and greed costs at 13", () => {
  expect(scoringSubtraction(SET)).toMatchObject({ from: 27, period: 10, traps: [13, 22, 31] });
  expect(takesOf(SET, "greedy", 13)).toEqual([5, 5]);
  expect(takesOf(SET, "best", 13)).toEqual([4, 5, 4]);
});

test("the best runner scores the payoff from every heap of the race", () => {
  for (let heap = 4; heap <= 36; heap++) {
    const [own, rival] = totalsOf(takesOf(SET, "best", heap));
    expect(own - rival).toBe(leadOf([heap]));
  }
});

test("5 and 8 are alike alone, and unlike beside a 5", () => {
  expect([[5], [8], [5, 5], [8, 5]].map(leadOf)).toEqual([5, 5, 0, 3]);
});

test("in Kayles for points, equal rows give no lead, and the middle of one row does", () => {
  const lead = (heaps: number[]) => rounded(GAME.scores.payoff(kayles(heaps)));
  for (let heap = 1; heap <= 8; heap++) {
    expect(lead([heap, heap])).toBeLessThanOrEqual(0);
    expect(lead([heap])).toBeGreaterThanOrEqual(2 - (heap % 2));
  }
});
